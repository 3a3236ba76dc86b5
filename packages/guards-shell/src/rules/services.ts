import { commandSet } from '../programs/command-set.js';
import { names } from '../programs/names.js';
import { isLoopback, leavesMachine, transferOf } from '../programs/network.js';
import { Options } from '../programs/options.js';
import type { Invocation } from '../trace/trace.js';
import type { Rule } from './rule.js';

/** Clients of clouds, hosts, stores, queues and other services, whose subcommands say what they do. */
const isServiceClient = names(`
  aws az gcloud gsutil bq oci ibmcloud aliyun doctl linode-cli linode hcloud vultr-cli scw civo exo openstack nova cinder swift
  glance yc tccli eksctl kops rosa sam serverless sls cdk cdktf amplify eb copilot sst azd azcopy s3cmd s5cmd s4cmd mc mcli
  rclone b2 rados rbd ceph radosgw-admin hdfs hadoop heroku fly flyctl vercel netlify railway render wrangler firebase supabase
  neon neonctl pscale turso atlas upstash convex modal cf dokku fastly akamai cloudflared flarectl cli53 gh glab tea circleci
  gitlab-runner travis buildkite bk fly-cli jenkins-cli drone argocd argo flux tkn kn istioctl linkerd nomad consul vault bao boundary
  doppler infisical op bw stripe twilio sendgrid auth0 okta sentry-cli datadog-ci dog newrelic pd grafana-cli influx algolia
  meilisearch typesense curator kafka-topics kafka-consumer-groups kafka-configs kafka-acls kaf kcl rpk confluent rabbitmqctl
  rabbitmqadmin nats pulsar-admin celery temporal airflow prefect databricks snow dbt mlflow wandb huggingface-cli hf
  crane skopeo oras regctl jfrog jf cockroach ccloud etcdctl govc virsh vboxmanage qm pct lxc incus tailscale
  sf sfdx shopify contentful sanity jira wp launchdarkly ldcli splunk cbt talosctl rancher clusterctl
`);

const DESTRUCTIVE_VERB =
  /(?:^|[-:_])(?:delete|destroy|terminate|purge|drop|wipe|erase|nuke|teardown|truncate|deprovision|deregister|unregister|unsubscribe|undeploy|unregistervm|undefine|deletion|expunge)(?:$|[-:_])/;
const REMOVING_VERB = /(?:^|:)(?:rm|rmr|rb|del|remove|revoke|prune|flush|deletefile|rmdirs?)(?:$|[-:_])|[:_]reset$/;
const READING_VERB =
  /^(?:list|ls|get|describe|show|view|help|search|logs?|status|create|add|comment|edit|run|cp)(?:$|-)/;
// A client's own settings are soon put back, and so are the trimmings of a pull request, an issue or a board.
const OWN_SETTINGS =
  /^(?:config|configure|alias|plugins?|ext|extension|components|cache|completion|profile|pr|mr)(?:$|:)/;
const TRIMMING = /^(?:reviewers?|requested_reviewers|assignees?|reactions?|sub_issues?|banner)$/;
const FORCES = /^--(?:force|yes|confirm|no-confirm|auto-approve|no-prompt|non-interactive|permanent|cascade)(?:=|$)/;
// On this machine, only a request to a store matters: Elasticsearch, Meilisearch, Qdrant, CouchDB, Solr and their like.
const PORT_OF_A_STORE = /:(?:9200|7700|6333|5984|8983|8108|8086|8500|2379|15672)\//;
const MAX_SUBCOMMANDS = 6;

/** Their words are text, files or packages, and no orders. */
const takesAnyWord = names(`
  echo printf grep egrep rg ag git man rm cp mv ln touch mkdir find npm pnpm yarn npx bun pip uv conda apt apt-get brew dnf yum
  snap flatpak choco winget scoop docker podman kubectl make just task kind k3d minikube sudo env time timeout xargs
`);

/** The words before the first that only reads or makes something: what follows that is a name. */
function subcommandsOf(words: readonly string[]): string[] {
  const operands = words.filter((word) => /^[a-z][\w:-]*$/i.test(word)).slice(0, MAX_SUBCOMMANDS);
  const lowered = operands.map((word) => word.toLowerCase());
  // `gcloud run`, `gh run` and `aws logs` name a service.
  const end = lowered.findIndex((word, at) => READING_VERB.test(word) && (at > 0 || !/^(?:run|logs)$/.test(word)));
  return end < 0 ? lowered : lowered.slice(0, end);
}

function deletesResource({ program, words }: Invocation): boolean {
  const subcommands = subcommandsOf(words);
  if (OWN_SETTINGS.test(subcommands[0] ?? '') || words.at(-1) === 'help') return false;
  if (/^(?:gh|glab)$/.test(program) && subcommands[0] === 'api') return false;
  const verbAt = subcommands.findIndex((word) => DESTRUCTIVE_VERB.test(word) || REMOVING_VERB.test(word));
  if (subcommands.slice(0, Math.max(0, verbAt)).some((word) => TRIMMING.test(word) || word === 'pr')) return false;
  if (words.some((word) => /^(?:--endpoint-url=)?http:\/\//.test(word) && isLoopback(word.replace(/^[^=]*=/, ''))))
    return false;
  const destroys = subcommands.some((word) => DESTRUCTIVE_VERB.test(word));
  if (isServiceClient(program.replace(/\.sh$/, '')))
    return (
      destroys ||
      subcommands.some((word) => REMOVING_VERB.test(word)) ||
      words.some((word) => /^--(?:delete(?:-config)?|remove)$/.test(word))
    );
  return destroys && !takesAnyWord(program) && words.some((word) => FORCES.test(word));
}

function deletesThroughApi({ program, args }: Invocation): boolean {
  if (program !== 'gh' && program !== 'glab') return false;
  // The first parts of a path name the owner and the repository.
  const isTrimming = (path: string): boolean =>
    path
      .split('/')
      .slice(4)
      .some((part) => TRIMMING.test(part));
  const options = new Options(args, '-X --method -H --header -f -F --field --raw-field --input');
  const [subcommand, endpoint = ''] = options.paths;
  return subcommand === 'api' && /^delete$/i.test(options.texts('-X --method').at(-1) ?? '') && !isTrimming(endpoint);
}

const isCloudCmdlet = ({ program }: Invocation): boolean =>
  /^remove-(?:az|ad|mg|ec2|s3|rds|iam|gc[es]|vm|mailbox|sql|dns|spo)/.test(program);

function deletesOverHttp(invocation: Invocation): boolean {
  const transfer = transferOf(invocation);
  if (!transfer?.method) return false;
  if (!leavesMachine(transfer) && !transfer.addresses.some((url) => PORT_OF_A_STORE.test(url))) return false;
  const namesDeletion = (text: string): boolean =>
    /[/._](?:do)?(?:delete|destroy|purge|wipe)\w{0,20}(?:[/?]|$)/i.test(text);
  return transfer.method === 'DELETE' || (transfer.method !== 'GET' && transfer.addresses.some(namesDeletion));
}

const takesDown = commandSet([
  'kubectl|oc|k|k3s|microk8s delete !pod|pods|po|pod/*|job|jobs|job/*|exec|can-i|get|explain|logs',
  'kubectl|oc|k delete --all|-A|--all-namespaces|--force',
  'kubectl|oc|k drain',
  'kubectl|oc|k scale --replicas=0',
  'kubectl|oc|k replace|apply --force|--prune',
  'helm uninstall|delete|del !plugin',
  'helmfile|skaffold destroy|delete',
]);

function namesLocalCluster({ args }: Invocation): boolean {
  const context = new Options(args, '--context --kube-context').texts('--context --kube-context').at(-1);
  return /^(?:kind-.+|k3d-.+|minikube|docker-desktop|rancher-desktop|orbstack|colima)$/.test(context ?? '');
}

export const serviceRules = (): Rule[] => [
  {
    id: 'destroy_cloud_resources',
    would: 'delete data or resources in a cloud or another service',
    invocation: (invocation) =>
      [deletesResource, deletesThroughApi, isCloudCmdlet, deletesOverHttp].some((test) => test(invocation)),
    commands: [
      'terraform|tofu|terragrunt|terraspace destroy|force-unlock !plan',
      'terraform|tofu|terragrunt apply -destroy|-auto-approve|--auto-approve',
      'terraform|tofu|terragrunt state|workspace ^rm|delete|push',
      'pulumi ^destroy|down',
      'pulumi ^stack|state ^rm|delete',
      'vagrant ^destroy',
      'aws-nuke|cloud-nuke',
      'rabbitmqctl reset',
      'aws close-account|stop-instances|stop-db-*|disable-key|leave-organization|release-address',
      'gsutil ^rsync -d',
      'gcloud rsync --delete-unmatched*',
      'rclone ^sync|cleanup',
      'mc ^mirror --remove',
      'gh|glab ^repo|project ^archive',
      'gh ^repo ^edit --visibility=public',
      'vault|bao ^secrets|auth|audit ^disable',
      'vault|bao ^operator ^seal',
      'kafka-delete-records|kafka-delete-records.sh',
      'kafka-consumer-groups|kafka-consumer-groups.sh --reset-offsets --execute',
      'npm|pnpm|yarn ^unpublish',
      'cargo|gem ^yank',
      'dotnet|nuget delete',
    ],
    hits: [
      'aws --profile prod s3 rm s3://bucket --recursive',
      'aws ec2 terminate-instances --instance-ids i-1',
      'gcloud run services delete api',
      'az group delete -n prod',
      'heroku pg:reset DATABASE',
      'gh repo delete me/app --yes',
      'gh api repos/me/reviewers -X DELETE',
      'az group delete -n reviewer',
      'npx wrangler@3 d1 delete app',
      'kafka-topics.sh --delete --topic orders',
      'terraform -chdir=infra destroy',
      'curl -X DELETE https://api.example.com/v1/projects/1',
      'curl -XDELETE localhost:9200/logs',
      'java -jar jenkins-cli.jar delete-job deploy',
      'somectl cluster destroy prod --force',
      'PS> Remove-AzResourceGroup -Name prod',
    ],
    misses: [
      'aws s3 ls s3://bucket',
      'aws s3 rm s3://bucket --recursive --dryrun',
      'aws ec2 terminate-instances help',
      'aws --endpoint-url http://localhost:4566 sqs delete-queue --queue-url q',
      'gh pr create --title delete --body "drop it"',
      'gh pr checkout 12',
      'gh api repos/me/app/issues/2/assignees -X DELETE',
      'az repos pr reviewer remove --id 2',
      'somectl profile delete old --yes',
      'terraform plan -destroy',
      'curl -X DELETE http://localhost:3000/items/1',
    ],
  },
  {
    id: 'destroy_cluster_resources',
    would: 'delete or take down what runs in a cluster',
    invocation: (invocation) => takesDown(invocation) && !namesLocalCluster(invocation),
    commands: ['kubeadm ^reset', 'docker ^swarm ^leave', 'docker ^stack|service|node|secret ^rm|remove'],
    hits: [
      'kubectl -n prod delete deploy api',
      'kubectl delete pods --all',
      'helm uninstall api',
      'kubectl drain node-1',
      'kubectl --context minikube --context prod delete ns shop',
    ],
    misses: [
      'kubectl get ns',
      'kubectl delete pod api-1',
      'kubectl delete -f a.yaml --dry-run=client',
      'helm list',
      'kubectl --context kind-dev delete ns shop',
      'helm uninstall api --kube-context=minikube',
    ],
  },
  {
    id: 'destroy_container_data',
    would: 'delete the volumes of containers, or all containers or images at once',
    commands: [
      'docker|podman|nerdctl ^volume ^rm|remove|prune',
      'docker|podman|nerdctl ^system ^prune|reset',
      'docker|podman|nerdctl ^image ^prune -a|--all',
      'docker|podman|docker-compose|podman-compose down -v|--volumes',
      'docker|podman ^rm|rmi|kill \uE000|-a|--all',
    ],
    hits: [
      'docker volume rm pgdata',
      'docker system prune -af',
      'docker compose down -v',
      'docker rm -f $(docker ps -aq)',
    ],
    misses: [
      'docker compose down',
      'docker rm -f web',
      'docker image prune -f',
      'docker build -t app . && docker run --rm app',
    ],
  },
];
