// Which figures have poses, and how a hero holds a weapon.
// The poses of `art/NAME.svg` are in `art/poses/NAME.svg`: square frames in a row, all facing right.
// Points are in a frame's or a picture's own 128 units, from its top left corner.
// Angles are in degrees, clockwise from pointing right, so -90 is straight up.

/** @typedef {"stand" | "step" | "windup" | "strike" | "hit" | "fall"} Frame */

/**
 * The middle of the empty fist. Draw the weapon first, so that the fist covers its grip.
 * @typedef {object} Hand
 * @property {number} x
 * @property {number} y
 * @property {number} angle where a blade points
 * @property {number} aim where an `aimed` weapon points
 */

/**
 * @typedef {object} Grip
 * @property {number} x
 * @property {number} y
 * @property {number} angle where the blade, or a bow's arrow, points in the picture
 * @property {number} scale the picture's size in the hand, as a share of the hero's
 * @property {boolean} [mirrored] flip it about the blade's line, so that its edge leads the swing
 * @property {boolean} [aimed] follows the hand's `aim` instead of its `angle`
 */

export const FRAME_SIZE = 128;

/** @type {Frame[]} */
export const HERO_FRAMES = ["stand", "step", "windup", "strike", "hit", "fall"];

/**
 * A minion stands as its picture in `art/minions`.
 * @type {Frame[]}
 */
export const MINION_FRAMES = ["windup", "strike", "hit", "fall"];

/** The pictures in `art/minions` that have poses. */
export const POSED_MINIONS = new Set([
  "avalanche",
  "ballista",
  "bat",
  "battering-ram",
  "bell-abbot",
  "bellows",
  "bone-archer",
  "bookworm",
  "bramble",
  "cave-toad",
  "cinder-knight",
  "clockwork-knight",
  "club-bouncer",
  "crow",
  "crystal-beetle",
  "diamond-duellist",
  "dragon-egg",
  "drake",
  "drowned-sailor",
  "drummer",
  "familiar",
  "fire-pot",
  "frost-imp",
  "general-stalemate",
  "ghoul",
  "gingerbread-man",
  "glowcap-mother",
  "goblin",
  "goblin-slinger",
  "grave-candle",
  "grave-priest",
  "great-snail",
  "grey-wolf",
  "hawk",
  "heart-nurse",
  "hermit-crab",
  "heron",
  "hobby-lancer",
  "horned-owl",
  "ice-golem",
  "ice-hare",
  "inkblot",
  "jenny-undertow",
  "lady-midwinter",
  "leech",
  "loaded-die",
  "militiaman",
  "mimic",
  "mould-shaman",
  "mr-meanwhile",
  "mummy",
  "nightcap-wolf",
  "old-kindling",
  "orc",
  "paper-crane",
  "powder-monkey",
  "queen-of-spades",
  "rat",
  "rat-king",
  "rat-piper",
  "red-hood",
  "red-pen",
  "salamander",
  "sandglass",
  "scarecrow",
  "skeleton",
  "slag-golem",
  "slime",
  "snowman",
  "spade-sapper",
  "spark-eel",
  "spider",
  "sporeling",
  "stand-in",
  "tame-wolf",
  "thorn-boar",
  "tin-soldier",
  "toad-prince",
  "tomb-warden",
  "troll",
  "will-o-wisp",
  "witch-hunter",
  "wraith",
  "yeti",
]);

/**
 * Every look has poses.
 * @type {Record<string, Record<Frame, Hand>>}
 */
export const HANDS = {
  barbarian: {
    stand: { x: 99, y: 84, angle: -72, aim: 8 },
    step: { x: 100, y: 81, angle: -60, aim: 14 },
    windup: { x: 11, y: 74, angle: -122, aim: -70 },
    strike: { x: 114, y: 90, angle: 22, aim: 0 },
    hit: { x: 95, y: 62, angle: -52, aim: -35 },
    fall: { x: 80, y: 59, angle: -14, aim: -60 },
  },
  bard: {
    stand: { x: 97, y: 84, angle: -60, aim: 8 },
    step: { x: 99, y: 81, angle: -50, aim: 14 },
    windup: { x: 96, y: 80, angle: -72, aim: -20 },
    strike: { x: 112, y: 78, angle: -26, aim: 0 },
    hit: { x: 110, y: 62, angle: -52, aim: -35 },
    fall: { x: 86, y: 60, angle: -14, aim: -60 },
  },
  cleric: {
    stand: { x: 100, y: 83, angle: -80, aim: 8 },
    step: { x: 101, y: 81, angle: -68, aim: 14 },
    windup: { x: 14, y: 60, angle: -108, aim: -70 },
    strike: { x: 114, y: 84, angle: 10, aim: 0 },
    hit: { x: 95, y: 62, angle: -52, aim: -35 },
    fall: { x: 78, y: 63, angle: -14, aim: -60 },
  },
  dwarf: {
    stand: { x: 103, y: 90, angle: -76, aim: 8 },
    step: { x: 104, y: 87, angle: -64, aim: 14 },
    windup: { x: 14, y: 58, angle: -108, aim: -70 },
    strike: { x: 115, y: 95, angle: 20, aim: 0 },
    hit: { x: 103, y: 66, angle: -52, aim: -35 },
    fall: { x: 80, y: 51, angle: -14, aim: -60 },
  },
  knight: {
    stand: { x: 100, y: 85, angle: -70, aim: 8 },
    step: { x: 101, y: 82, angle: -58, aim: 14 },
    windup: { x: 15, y: 66, angle: -118, aim: -70 },
    strike: { x: 114, y: 84, angle: 16, aim: 0 },
    hit: { x: 100, y: 66, angle: -52, aim: -35 },
    fall: { x: 77, y: 62, angle: -14, aim: -60 },
  },
  mage: {
    stand: { x: 101, y: 84, angle: -84, aim: 8 },
    step: { x: 102, y: 82, angle: -72, aim: 14 },
    windup: { x: 99, y: 58, angle: -88, aim: -45 },
    strike: { x: 114, y: 80, angle: -18, aim: 0 },
    hit: { x: 95, y: 62, angle: -52, aim: -35 },
    fall: { x: 90, y: 61, angle: -14, aim: -60 },
  },
  ranger: {
    stand: { x: 103, y: 82, angle: -66, aim: 10 },
    step: { x: 104, y: 81, angle: -56, aim: 16 },
    windup: { x: 108, y: 72, angle: -50, aim: -6 },
    strike: { x: 115, y: 74, angle: -4, aim: -2 },
    hit: { x: 95, y: 62, angle: -52, aim: -35 },
    fall: { x: 80, y: 61, angle: -14, aim: -60 },
  },
  rogue: {
    stand: { x: 97, y: 81, angle: -58, aim: 8 },
    step: { x: 99, y: 80, angle: -42, aim: 14 },
    windup: { x: 18, y: 94, angle: -150, aim: -70 },
    strike: { x: 118, y: 84, angle: 0, aim: 0 },
    hit: { x: 97, y: 62, angle: -52, aim: -35 },
    fall: { x: 82, y: 57, angle: -14, aim: -60 },
  },
  witch: {
    stand: { x: 100, y: 80, angle: -62, aim: 8 },
    step: { x: 101, y: 79, angle: -52, aim: 14 },
    windup: { x: 16, y: 70, angle: -128, aim: -70 },
    strike: { x: 115, y: 78, angle: -6, aim: 0 },
    hit: { x: 95, y: 62, angle: -52, aim: -35 },
    fall: { x: 90, y: 52, angle: -14, aim: -60 },
  },
};

/**
 * The picture in `art/items` that each look holds when it wears no weapon.
 * @type {Record<string, string>}
 */
export const DEFAULT_WEAPONS = {
  barbarian: "bearded-axe",
  bard: "travellers-lute",
  cleric: "pilgrims-mace",
  dwarf: "miners-pick",
  knight: "soldiers-sword",
  mage: "ember-staff",
  ranger: "ash-bow",
  rogue: "curved-knife",
  witch: "crooked-wand",
};

/**
 * For a picture that `GRIPS` does not list, such as an upload.
 * @type {Grip}
 */
export const DEFAULT_GRIP = { x: 30, y: 98, angle: -45, scale: 0.55 };

/**
 * By picture in `art/items`.
 * @type {Record<string, Grip>}
 */
export const GRIPS = {
  "antler-bow": { x: 76, y: 52, angle: -45, scale: 0.6, aimed: true },
  "ash-bow": { x: 77, y: 51, angle: -45, scale: 0.6, aimed: true },
  "beanstalk-axe": { x: 30, y: 98, angle: -45, scale: 0.68 },
  "bearded-axe": { x: 26, y: 96, angle: -45, scale: 0.6 },
  "bell-clapper": { x: 39, y: 89, angle: -45, scale: 0.58 },
  "candle-snuffer": { x: 20, y: 98, angle: -45, scale: 0.56 },
  "cork-crossbow": { x: 37, y: 88, angle: -45, scale: 0.56, aimed: true },
  "crooked-wand": { x: 34, y: 93, angle: -45, scale: 0.5 },
  "croupiers-rake": { x: 37, y: 91, angle: -45, scale: 0.7 },
  "curved-knife": { x: 35, y: 95, angle: -48, scale: 0.44 },
  "damp-concertina": { x: 22, y: 70, angle: -8, scale: 0.5 },
  "dented-bugle": { x: 44, y: 70, angle: -24, scale: 0.54 },
  dragonfang: { x: 25, y: 103, angle: -45, scale: 0.58 },
  "ember-blade": { x: 26, y: 102, angle: -45, scale: 0.58 },
  "ember-staff": { x: 42, y: 86, angle: -45, scale: 0.7 },
  "everlasting-icicle": { x: 33, y: 95, angle: -45, scale: 0.52 },
  "felling-axe": { x: 27, y: 100, angle: -45, scale: 0.6 },
  "frost-halberd": { x: 42, y: 91, angle: -47, scale: 0.68, mirrored: true },
  "glow-worm-staff": { x: 41, y: 87, angle: -45, scale: 0.7 },
  "guards-spear": { x: 38, y: 90, angle: -45, scale: 0.68 },
  "hay-fork": { x: 39, y: 89, angle: -45, scale: 0.72 },
  "hedgehog-bow": { x: 74, y: 54, angle: -45, scale: 0.6, aimed: true },
  "heigh-ho": { x: 30, y: 98, angle: -45, scale: 0.66 },
  "hunters-dagger": { x: 39, y: 90, angle: -50, scale: 0.44 },
  "ill-advised-alphorn": { x: 25, y: 96, angle: -8, scale: 0.78 },
  "iron-mace": { x: 34, y: 94, angle: -45, scale: 0.52 },
  "knights-longsword": { x: 26, y: 102, angle: -45, scale: 0.58 },
  "knitting-needle": { x: 33, y: 95, angle: -45, scale: 0.56 },
  "leading-question": { x: 31, y: 97, angle: -45, scale: 0.56 },
  "long-spoon": { x: 30, y: 98, angle: -45, scale: 0.7 },
  "mightier-pen": { x: 31, y: 97, angle: -45, scale: 0.6 },
  "miners-pick": { x: 31, y: 98, angle: -45, scale: 0.56 },
  "moon-scimitar": { x: 25, y: 98, angle: -45, scale: 0.58 },
  "oak-club": { x: 33, y: 95, angle: -47, scale: 0.54 },
  "open-bracket": { x: 84, y: 44, angle: -45, scale: 0.6, aimed: true },
  "overdue-sickle": { x: 33, y: 98, angle: -50, scale: 0.5 },
  "pilgrims-mace": { x: 32, y: 96, angle: -45, scale: 0.55 },
  "pocket-steam-hammer": { x: 24, y: 102, angle: -45, scale: 0.58 },
  "reapers-scythe": { x: 47, y: 101, angle: -59, scale: 0.66, mirrored: true },
  "red-hot-poker": { x: 33, y: 95, angle: -45, scale: 0.6 },
  "runed-staff": { x: 42, y: 86, angle: -45, scale: 0.68 },
  "rusty-sword": { x: 30, y: 98, angle: -45, scale: 0.55 },
  "sextons-spade": { x: 40, y: 88, angle: -45, scale: 0.64 },
  "skate-axe": { x: 26, y: 93, angle: -45, scale: 0.62 },
  "soldiers-sword": { x: 30, y: 97, angle: -45, scale: 0.58 },
  "spiked-flail": { x: 23, y: 95, angle: -66, scale: 0.52 },
  "suspicious-candlestick": { x: 40, y: 92, angle: -45, scale: 0.58 },
  "sword-cane": { x: 32, y: 86, angle: -45, scale: 0.6 },
  swordfish: { x: 36, y: 93, angle: -45, scale: 0.62 },
  "taproot-bow": { x: 85, y: 40, angle: -45, scale: 0.6, aimed: true },
  "threshing-flail": { x: 27, y: 101, angle: -52, scale: 0.66 },
  "tin-bayonet": { x: 33, y: 95, angle: -45, scale: 0.5 },
  "toadstool-mallet": { x: 29, y: 99, angle: -45, scale: 0.58 },
  // Held at the strings, with its neck pointing away.
  "travellers-lute": { x: 90, y: 38, angle: 135, scale: 0.56 },
  "unweighed-anchor": { x: 44, y: 84, angle: -45, scale: 0.62 },
  "war-hammer": { x: 35, y: 94, angle: -45, scale: 0.54 },
  "wicks-spare": { x: 32, y: 96, angle: -45, scale: 0.68 },
  "witch-hunters-axe": { x: 36, y: 104, angle: -51, scale: 0.6, mirrored: true },
  "woodsmans-axe": { x: 42, y: 100, angle: -48, scale: 0.55, mirrored: true },
  "works-spanner": { x: 36, y: 92, angle: -45, scale: 0.56 },
  "yew-bow": { x: 78, y: 50, angle: -45, scale: 0.6, aimed: true },
};
