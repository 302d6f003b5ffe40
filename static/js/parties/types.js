// Short names for the types that `npm run types` makes from the schema.

/** @typedef {import("protocol/party").State} PartyState */
/** @typedef {import("protocol/party").Line} PartyLine */
/** @typedef {import("protocol/party").Person} Person */
/** @typedef {import("protocol/party").Place} Place */
/** @typedef {import("protocol/party").PartyClientFrame} PartyClientFrame */

export {};
