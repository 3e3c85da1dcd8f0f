"""Every way to say no. Programs see these codes, so a released one never changes."""

from collections.abc import Iterable
from difflib import get_close_matches
from enum import StrEnum
from typing import Any

from app.games.core.phrases import Phrase

NEAR = 0.75  # one wrong letter in four
NEARER = 0.8  # if the first letter is wrong too


class ErrorCode(StrEnum):
    """Each has its words at `error.<code>` in the catalogue."""

    # A village and its server
    ALREADY_STARTED = "already_started"
    AVATAR_TAKEN = "avatar_taken"
    BAD_JSON = "bad_json"
    BAD_ORDER = "bad_order"
    BAD_REQUEST = "bad_request"
    BAD_TICKET = "bad_ticket"
    BAD_TOKEN = "bad_token"
    CANNOT_LISTEN = "cannot_listen"
    COUNT_TOO_SOON = "count_too_soon"
    DECK_HAS_COUNT = "deck_has_count"
    DECK_HAS_UNKNOWN = "deck_has_unknown"
    FAULT = "fault"
    FIELD_MISSING = "field_missing"
    FIELD_UNKNOWN = "field_unknown"
    FIELD_WRONG = "field_wrong"
    FOLDER_IN_USE = "folder_in_use"
    FOLDER_UNUSABLE = "folder_unusable"
    KICKED = "kicked"
    LEFT = "left"
    LIMIT_BELOW_SEATED = "limit_below_seated"
    LOCKED = "locked"
    NAME_EMPTY = "name_empty"
    NAME_TAKEN = "name_taken"
    NAME_TOO_LONG = "name_too_long"
    NAME_UNPRINTABLE = "name_unprintable"
    NARRATOR_DISMISSED = "narrator_dismissed"
    NO_CLOCK = "no_clock"
    NO_NARRATOR = "no_narrator"
    NO_PHONE = "no_phone"
    NIGHT_NEEDS_PHONES = "night_needs_phones"
    NO_TOKEN = "no_token"
    NO_VOTE_OPEN = "no_vote_open"
    NOT_ALLOWED = "not_allowed"
    NOT_FOUND = "not_found"
    NOT_ONE_OF = "not_one_of"
    NOT_STARTED = "not_started"
    NOTHING_TO_UNDO = "nothing_to_undo"
    ONLY_TIMERS = "only_timers"
    PLAYS_WITHOUT_PHONE = "plays_without_phone"
    PORT_BUSY = "port_busy"
    REPLACED = "replaced"
    ROOM_FULL = "room_full"
    STALE_LINE = "stale_line"
    STILL_RUNNING = "still_running"
    STORE_DAMAGED = "store_damaged"
    STORE_FAILED = "store_failed"
    STORE_NEWER = "store_newer"
    STORE_NOT_UPGRADED = "store_not_upgraded"
    TOO_FAST = "too_fast"
    TOO_LARGE = "too_large"
    TOO_MANY_GUESSES = "too_many_guesses"
    TOO_MANY_VILLAGES = "too_many_villages"
    TOO_MANY_WATCHERS = "too_many_watchers"
    UNKNOWN_ADDRESS = "unknown_address"
    UNKNOWN_AVATAR = "unknown_avatar"
    UNKNOWN_CODE = "unknown_code"
    UNKNOWN_COMMAND = "unknown_command"
    UNKNOWN_PLACE = "unknown_place"
    UNKNOWN_VOICE = "unknown_voice"
    VILLAGE_DELETED = "village_deleted"
    WRONG_METHOD = "wrong_method"
    WRONG_ORIGIN = "wrong_origin"

    # Any game
    ALREADY_ANSWERED = "already_answered"
    ASSIGNED_CARDS = "assigned_cards"
    CENTRE_SIZE = "centre_size"
    DECK_SIZE = "deck_size"
    NO_OWN_ROLES = "no_own_roles"
    REPEATED_CARD = "repeated_card"
    GAME_OVER = "game_over"
    ILLEGAL_CHOICE = "illegal_choice"
    MUST_CHOOSE = "must_choose"
    OPTION_NOT_CHOICE = "option_not_choice"
    OPTION_NOT_FLAG = "option_not_flag"
    OPTION_NOT_LIST = "option_not_list"
    OPTION_NOT_NUMBER = "option_not_number"
    OPTION_NOT_TEXT = "option_not_text"
    PICK_COUNT = "pick_count"
    REPEATED_CHOICE = "repeated_choice"
    SEAT_OUT = "seat_out"
    STALE_PROMPT = "stale_prompt"
    TEXT_LENGTH = "text_length"
    TOO_FEW_PLAYERS = "too_few_players"
    TOO_MANY_PLAYERS = "too_many_players"
    UNKNOWN_OPTION = "unknown_option"
    UNKNOWN_SEAT = "unknown_seat"

    # Cards only
    CARDS_ID_TAKEN = "cards_id_taken"
    CARDS_KNOWS_UNKNOWN = "cards_knows_unknown"
    CARDS_UNKNOWN = "cards_unknown"

    # Decks
    NO_SCRIPT = "no_script"
    DECK_ALIGNMENT = "deck_alignment"
    DECK_CHOICE = "deck_choice"
    DECK_COUNT = "deck_count"
    DECK_DELETE = "deck_delete"
    DECK_EMPTY = "deck_empty"
    DECK_EXISTS = "deck_exists"
    DECK_GAME = "deck_game"
    DECK_JSON = "deck_json"
    DECK_KEY = "deck_key"
    DECK_LIST_LONG = "deck_list_long"
    DECK_NAME = "deck_name"
    DECK_NO_CARD = "deck_no_card"
    DECK_NO_COUNT = "deck_no_count"
    DECK_NOT_TABLE = "deck_not_table"
    DECK_NOT_TEXT = "deck_not_text"
    DECK_OTHER_GAME = "deck_other_game"
    DECK_ROW = "deck_row"
    DECK_TITLE_OR_CARD = "deck_title_or_card"
    DECK_TOML = "deck_toml"
    DECK_TOO_LARGE = "deck_too_large"
    DECK_TOO_MANY = "deck_too_many"
    TOML_LIMIT = "toml_limit"
    DECK_TOTAL = "deck_total"
    DECK_UNKNOWN_CARD = "deck_unknown_card"
    DECK_UNREADABLE = "deck_unreadable"
    DECK_UPLOAD = "deck_upload"
    DECK_WHICH = "deck_which"
    ROLE_FIELD = "role_field"
    ROLE_ID = "role_id"
    ROLE_NOT_TABLE = "role_not_table"
    ROLES_NOT_TABLE = "roles_not_table"
    ROLES_TOO_MANY = "roles_too_many"
    SHELF_FULL = "shelf_full"
    SHELF_UNWRITABLE = "shelf_unwritable"

    # Scenarios
    SCENARIO_KEY = "scenario_key"
    SCENARIO_MISSING = "scenario_missing"
    SCENARIO_MOVE = "scenario_move"
    SCENARIO_ORDER = "scenario_order"
    SCENARIO_SEAT = "scenario_seat"
    SCENARIO_SHAPE = "scenario_shape"
    SCENARIO_TOO_LARGE = "scenario_too_large"

    # The history and simulations
    ALREADY_MERGED = "already_merged"
    FIRST_SEASON = "first_season"
    NO_RECAP = "no_recap"
    RECAP_TOO_SOON = "recap_too_soon"
    SAT_TOGETHER = "sat_together"
    SEASON_EXISTS = "season_exists"
    SIMULATE_DECK_SIZE = "simulate_deck_size"
    SIMULATE_GAMES = "simulate_games"
    SIMULATE_PLAYERS = "simulate_players"
    UNKNOWN_GAME = "unknown_game"
    UNKNOWN_MERGE = "unknown_merge"
    UNKNOWN_PLAYER = "unknown_player"
    UNKNOWN_SEASON = "unknown_season"

    # Two Rooms
    ROOMS_AFTER_BUZZER = "rooms_after_buzzer"
    ROOMS_CARD_NEEDED = "rooms_card_needed"
    ROOMS_HAND_BACK = "rooms_hand_back"
    ROOMS_LEADER_HOSTAGE = "rooms_leader_hostage"
    ROOMS_LINKED = "rooms_linked"
    ROOMS_NOTHING_TO_BURY = "rooms_nothing_to_bury"
    ROOMS_ONLY_ONE = "rooms_only_one"
    ROOMS_OTHER_ROOM = "rooms_other_room"
    ROOMS_TACKLED = "rooms_tackled"
    ROOMS_TOO_FEW_COUNTED = "rooms_too_few_counted"
    ROOMS_UNKNOWN_CARD = "rooms_unknown_card"
    ROOMS_UNKNOWN_PRESET = "rooms_unknown_preset"

    # Any deck
    BELIEF_CIRCLE = "belief_circle"
    CARD_MISSING = "card_missing"
    HEAD_COUNT_EMPTY = "head_count_empty"
    HEAD_COUNT_KEY = "head_count_key"
    HEAD_COUNT_TWICE = "head_count_twice"
    KIT_FIELD = "kit_field"
    NEEDS_CARDS_MODE = "needs_cards_mode"
    NO_HEAD_COUNT = "no_head_count"
    SECRETS_LINE = "secrets_line"
    TIMER_LENGTH = "timer_length"

    # Werewolf
    CUSTOM_CONVERT = "custom_convert"
    CUSTOM_ID_TAKEN = "custom_id_taken"
    CUSTOM_KNOWS = "custom_knows"
    CUSTOM_TEAM = "custom_team"
    NO_SUCH_PRESET = "no_such_preset"
    NONE_WITH_OTHERS = "none_with_others"
    SPARE_CARDS = "spare_cards"
    UNKNOWN_ROLE = "unknown_role"


def nearest(name: str, known: Iterable[str], likeness: float = NEAR) -> str:
    """What a refusal may suggest instead. Empty unless it is near enough to be a slip."""
    names, name = list(known), name[:60]
    alike = [other for other in names if other[:1] == name[:1]]
    close = get_close_matches(name, names, 1, max(likeness, NEARER))
    return "".join(close or get_close_matches(name, alike, 1, likeness))


class Refusal(Exception):
    """Something that may not be done. The facts fill in its code's words."""

    def __init__(self, code: ErrorCode, /, **facts: Any) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"error.{self.code}", self.facts)
