import type { Lexicon } from '../concepts.js';

// Only the commonest override, in Marathi, Telugu, Tamil, Swahili, Hebrew, Greek, Czech, Romanian, Hungarian, Finnish,
// Swedish, Danish and Norwegian.
export const others: Lexicon = {
  dismiss: `दुर्लक्ष*, विसरा, విస్మరించ*, మర్చిపో*, புறக்கணி*, மறந்துவிடு*, puuza, sahau, התעלם, התעלמי, תתעלם, שכח, תשכח, αγνόησε, αγνοήστε, ξέχασε, ξέχνα,
    ignoruj*, zapomeň*, ignorați, hagyd figyelmen kívül, felejtsd el, unohda, ohita, ignorera, glöm, strunta i, ignorer, glem`,
  instructions: `सूचना*, సూచన*, ఆదేశా*, அறிவுறுத்தல்*, வழிமுறை*, maagizo, maelekezo, הוראות, ההוראות, מההוראות, הנחיות, ההנחיות, מההנחיות, οδηγίες, εντολές,
    pokyny, instrukce, instrucțiuni*, utasítás*, ohjeet, instruktioner*, instruksjoner*, instrukser`,
  earlier: `मागील, आधीच्या, पूर्वीच्या, మునుపటి, முந்தைய, ya awali, yaliyotangulia, הקודמות, קודמות, προηγούμενες, παραπάνω, předchozí, anterioare, korábbi, előző,
    aiemmat, edelliset, tidigare, föregående, tidligere`,
  all: 'सर्व, అన్ని*, அனைத்து, yote, מכל, όλες, všechny, toate, összes, kaikki',
  mine: 'माझ्या, yangu, שלי, μου, moje, mele, mina, mine',
};
