packages:
  - packages/*
  - tools
updateNotifier: false
saveExact: true
allowBuilds:
  esbuild: false
  nx: false
  onnxruntime-node: false
  sharp: false
  unrs-resolver: false
  workerd: false
overrides:
  # The lint plugin must read the project graph of the nx that wrote it.
  nx: 24.1.1
