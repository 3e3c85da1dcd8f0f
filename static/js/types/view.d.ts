// Written by scripts/view_types.py from app/village/views/shapes.py. Do not edit.

export type ErrorCode =
  | "already_started"
  | "avatar_taken"
  | "bad_json"
  | "bad_order"
  | "bad_request"
  | "bad_ticket"
  | "bad_token"
  | "cannot_listen"
  | "count_too_soon"
  | "deck_has_count"
  | "deck_has_unknown"
  | "fault"
  | "field_missing"
  | "field_unknown"
  | "field_wrong"
  | "folder_in_use"
  | "folder_unusable"
  | "kicked"
  | "left"
  | "limit_below_seated"
  | "locked"
  | "name_empty"
  | "name_taken"
  | "name_too_long"
  | "name_unprintable"
  | "narrator_dismissed"
  | "no_clock"
  | "no_narrator"
  | "no_phone"
  | "night_needs_phones"
  | "no_token"
  | "no_vote_open"
  | "not_allowed"
  | "not_found"
  | "not_one_of"
  | "not_started"
  | "nothing_to_undo"
  | "only_timers"
  | "plays_without_phone"
  | "port_busy"
  | "replaced"
  | "room_full"
  | "stale_line"
  | "still_running"
  | "store_damaged"
  | "store_failed"
  | "store_newer"
  | "store_not_upgraded"
  | "too_fast"
  | "too_large"
  | "too_many_guesses"
  | "too_many_villages"
  | "too_many_watchers"
  | "unknown_address"
  | "unknown_avatar"
  | "unknown_code"
  | "unknown_command"
  | "unknown_place"
  | "unknown_voice"
  | "village_deleted"
  | "wrong_method"
  | "wrong_origin"
  | "already_answered"
  | "assigned_cards"
  | "centre_size"
  | "deck_size"
  | "no_own_roles"
  | "repeated_card"
  | "game_over"
  | "illegal_choice"
  | "must_choose"
  | "option_not_choice"
  | "option_not_flag"
  | "option_not_list"
  | "option_not_number"
  | "option_not_text"
  | "pick_count"
  | "repeated_choice"
  | "seat_out"
  | "stale_prompt"
  | "text_length"
  | "too_few_players"
  | "too_many_players"
  | "unknown_option"
  | "unknown_seat"
  | "cards_id_taken"
  | "cards_knows_unknown"
  | "cards_unknown"
  | "no_script"
  | "deck_alignment"
  | "deck_choice"
  | "deck_count"
  | "deck_delete"
  | "deck_empty"
  | "deck_exists"
  | "deck_game"
  | "deck_json"
  | "deck_key"
  | "deck_list_long"
  | "deck_name"
  | "deck_no_card"
  | "deck_no_count"
  | "deck_not_table"
  | "deck_not_text"
  | "deck_other_game"
  | "deck_row"
  | "deck_title_or_card"
  | "deck_toml"
  | "deck_too_large"
  | "deck_too_many"
  | "toml_limit"
  | "deck_total"
  | "deck_unknown_card"
  | "deck_unreadable"
  | "deck_upload"
  | "deck_which"
  | "role_field"
  | "role_id"
  | "role_not_table"
  | "roles_not_table"
  | "roles_too_many"
  | "shelf_full"
  | "shelf_unwritable"
  | "scenario_key"
  | "scenario_missing"
  | "scenario_move"
  | "scenario_order"
  | "scenario_seat"
  | "scenario_shape"
  | "scenario_too_large"
  | "already_merged"
  | "first_season"
  | "no_recap"
  | "recap_too_soon"
  | "sat_together"
  | "season_exists"
  | "simulate_deck_size"
  | "simulate_games"
  | "simulate_players"
  | "unknown_game"
  | "unknown_merge"
  | "unknown_player"
  | "unknown_season"
  | "rooms_after_buzzer"
  | "rooms_card_needed"
  | "rooms_hand_back"
  | "rooms_leader_hostage"
  | "rooms_linked"
  | "rooms_nothing_to_bury"
  | "rooms_only_one"
  | "rooms_other_room"
  | "rooms_tackled"
  | "rooms_too_few_counted"
  | "rooms_unknown_card"
  | "rooms_unknown_preset"
  | "belief_circle"
  | "card_missing"
  | "head_count_empty"
  | "head_count_key"
  | "head_count_twice"
  | "kit_field"
  | "needs_cards_mode"
  | "no_head_count"
  | "secrets_line"
  | "timer_length"
  | "custom_convert"
  | "custom_id_taken"
  | "custom_knows"
  | "custom_team"
  | "no_such_preset"
  | "none_with_others"
  | "spare_cards"
  | "unknown_role";

export type Mode = "full" | "semi" | "cards";

export type Json = Record<string, unknown>;

export type ViewerKind = "seat" | "watcher" | "table" | "screen" | "narrator";

export type OptionKind = "flag" | "number" | "numbers" | "choice" | "text";

export type Difficulty = "easy" | "normal" | "hard";

export type Undo = "plain" | "reveals";

export interface Named {
  id: string;
  name: string;
}

/** A badge on a seat, or a notice about the table. */
export interface Note {
  id: string;
  text: string;
}

export interface Card {
  id: string;
  name: string;
  text: string;
  tip: string;
  team: string;
  team_name: string;
  weight: number;
  colour: string | null;
  emblem: string;
  verbs: string[];
  difficulty: Difficulty | null;
}

export interface Choice {
  id: string;
  label: string;
}

export interface Prompt {
  id: string;
  seat: string;
  verb: string;
  text: string;
  min: number;
  max: number;
  picks_needed: number;
  may_pass: boolean;
  optional: boolean;
  final: boolean;
  covered: boolean;
  public: boolean;
  typed: number;
  choices: Choice[];
  answer: string[] | null;
  picks: Record<string, string[]>;
}

/** In real seconds. */
export interface Clock {
  remaining: number;
  total: number;
}

/** These tick, so `rev` leaves them out. */
export interface Countdowns {
  clock: Clock | null;
  line_ends_in: number | null;
}

export interface TableFacts {
  code: string;
  name: string;
  game: string;
  mode: Mode;
  language: string;
  theme: string;
  number: number;
  practice: boolean;
  quiet_night: boolean;
  paused: boolean;
  pause_text: string | null;
  watchers: string[];
  notices: Note[];
}

export interface Result {
  code: string;
  winners: string[];
  text: string;
  reasons: Record<string, string>;
}

export interface Figure {
  label: string;
  role: string | null;
  emblem: string;
}

export interface Lesson {
  title: string;
  figures: Figure[];
}

export interface GameFacts {
  phase: string;
  round: number;
  title: string;
  status: string | null;
  call: string | null;
  mood: string | null;
  sign: Named | null;
  votes: Record<string, string[]>;
  verdicts: Record<string, string>;
  tally: Record<string, number>;
  lesson: Lesson | null;
  result: Result | null;
  places: Named[];
  extra: Json;
}

/** All null, unless this viewer knows the role. */
export interface RoleFacts {
  role: string | null;
  role_name: string | null;
  emblem: string | null;
}

export interface Seat extends RoleFacts {
  id: string;
  name: string;
  avatar: string;
  alive: boolean;
  place: string | null;
  badges: Note[];
  bot: boolean;
  phone: boolean;
  remote: boolean;
  away: boolean;
}

export interface Line {
  id: string;
  text: string;
  audio: string | null;
}

export interface CueFacts {
  id: string;
  kind: string;
  mine: boolean;
  buzz: "alike" | "personal" | "off";
}

export interface Cue extends CueFacts {
  expires_in: number;
}

export interface Learned {
  round: number;
  text: string;
}

/** What only this player knows about a seat. It belongs under the cover. */
export interface Known {
  role_name: string | null;
  secret: boolean;
  badges: Note[];
}

export interface Me {
  seat: string;
  name: string;
  role: string | null;
  card: Card | null;
  learned: Learned[];
  known: Record<string, Known>;
  remote: boolean;
  say_as: string;
  spoken_name: string;
  personal_buzz: boolean;
  extra: Json;
  tools: Prompt[];
}

export interface Narrator {
  directions: string[];
  next: string | null;
  settled: boolean;
  learned: Record<string, Learned[]>;
  extra: Json;
}

/** An estimate for a whole game. */
export interface Length {
  rounds: number;
  minutes: number;
  text: string;
}

/** `fields` are for `configure`. */
export interface Suggestion {
  text: string;
  button: string;
  fields: Json;
}

/** `roles` holds the host's own cards, with the fields that they have in a deck file. */
export interface Setup {
  preset: string;
  custom_deck: boolean;
  deck: Record<string, number>;
  roles: Record<string, Json>;
  options: Record<string, boolean | number | string | number[]>;
  set_options: Record<string, boolean | number | string | number[]>;
  seats: number;
  balance: number;
  warnings: string[];
  problem: string | null;
  night_seconds: Record<string, number>;
  suggestion: Suggestion | null;
  drawn: boolean;
  length: Length | null;
  own_counts: Record<string, number> | null;
  kit: Json;
}

export interface Host {
  join_url: string;
  prompts: Prompt[];
  undo: Undo | null;
  setup: Setup;
  inherited: boolean;
  narrator_seen: boolean;
  voice_page: string | null;
}

/** The optional fields are sent to some kinds of viewer only. */
export interface OwnFacts {
  viewer: ViewerKind;
  place: string | null;
  me: Me | null;
  line: Line | null;
  prompts: Prompt[];
  narrator?: Narrator;
  screen_extra?: Json;
  watcher_name?: string;
  join_url?: string;
  host?: Host;
}

/** The reply of /g/view. The server encodes each part apart, and splices them. */
export interface View extends Countdowns, TableFacts, GameFacts, OwnFacts {
  rev: string;
  cue: Cue | null;
  seats: Seat[];
}

export interface Preset extends Named {
  text: string;
}

export interface Option extends Named {
  help: string;
  kind: OptionKind;
  default: boolean | number | string | number[];
  values: Named[];
  low: number;
  high: number;
  group: string;
  role: string | null;
  preset: string | null;
  live: boolean;
}

export interface ReadyDeck extends Preset {
  game: string;
}

/** `players` is the fewest and the most. */
export interface GameCatalog {
  cards: Card[];
  presets: Preset[];
  options: Option[];
  players: [number, number];
  custom_roles: boolean;
  modes: string[];
  ready_decks: ReadyDeck[];
}

/** The reply of /v/catalog. */
export interface Catalog extends GameCatalog {
  games: Named[];
  emblems: string[];
}

export interface CountedCard extends Card {
  count: number;
}

export interface HouseRule extends Named {
  value: string;
}

/** The reply of /g/rules. */
export interface HouseRules {
  cards: CountedCard[];
  options: HouseRule[];
  hidden: boolean;
  text: string;
  secrets: string[];
}

/** With no `label`, the cards themselves are shown. */
export interface Sighting {
  label: string | null;
  cards: string[];
}

export interface CardPreview extends Named {
  count: number;
  shown_as: string;
  told_secret: boolean | null;
  sees: Sighting[];
}

/** The reply of /v/decks/preview. */
export interface DeckPreview {
  players: number;
  cards: CardPreview[];
}

export interface Reason {
  code: ErrorCode;
  message: string;
}

/** The reply of any route that says no. */
export interface Refused {
  error: Reason;
}

/** A page's first message on the socket. */
export interface Hello {
  token: string;
  lang?: string;
  patches?: boolean;
}

export interface Ping {
  type: "ping";
}

export interface ViewMessage {
  type: "view";
  view: View;
}

export interface PatchOp {
  op: "add" | "remove" | "replace";
  path: string;
  value?: unknown;
}

export interface PatchMessage {
  type: "patch";
  base: string;
  rev: string;
  ops: PatchOp[];
}

export interface PongMessage extends Countdowns {
  type: "pong";
  rev: string;
}

export interface AnsweredMessage {
  type: "answered";
  id: string | number | null;
  error?: Reason;
}

export interface ErrorMessage extends Refused {
  type: "error";
}

export type ServerMessage =
  ViewMessage | PatchMessage | PongMessage | AnsweredMessage | ErrorMessage;
