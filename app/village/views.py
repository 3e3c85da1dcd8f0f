"""Puts views together as JSON. A ballot changes little, so each part is kept until it is stale."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import orjson

from app.games.core import Known, PrivateView, PublicView
from app.village import describe, sections, timing
from app.village.describe import Json, worded
from app.village.scene import Visitor, viewer_of
from app.village.village import Village
from narration.render import Words

CUE_LIFE = 3.0  # real seconds
NOTHING = PrivateView()

T = TypeVar("T")


def _members(fields: Json) -> bytes:
    """A JSON object without its braces."""
    return orjson.dumps(fields)[1:-1]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


class Views:
    def __init__(self, village: Village, join_url: Callable[[str], str]) -> None:
        self._village = village
        self._join_url = join_url
        self._scene = village.scene
        self._kept: dict[object, tuple[object, Any]] = {}

    def view(self, visitor: Visitor, language: str | None) -> tuple[str, bytes]:
        """The view's `rev`, which is a digest of what this viewer sees, and the view."""
        village = self._village
        if village.scene is not self._scene:
            self._scene, self._kept = village.scene, {}
        words = self._scene.words(language if visitor.member else None)
        moment, pace = village.moment, village.pace
        public, shared_rev, shared = self._keep(
            ("shared", words.language),
            (moment, pace.paused, pace.hurried, pace.extra),
            lambda: self._shared(words),
        )
        private = moment.private(viewer_of(visitor)) if moment else NOTHING
        seats = self._keep(
            ("seats", words.language), public.seats, lambda: self._seats(words, public)
        )
        stamp = self._host_stamp(visitor, public) if not visitor.member else None
        own_rev, own, cue = self._keep(
            (visitor, words.language),
            (private, seats, pace.hurried, stamp),
            lambda: self._own(visitor, words, public, private, seats),
        )
        rev = _digest(f"{shared_rev}{own_rev}".encode())
        ticking = _members({"rev": rev, "clock": self.clock(), "cue": self._unexpired(cue)})
        return rev, b"".join((b"{", ticking, b",", shared, b",", own, b"}"))

    def clock(self) -> Json | None:
        village, moment = self._village, self._village.moment
        if moment is None or moment.beat.limit is None:
            return None
        village.catch_up()
        speed, pace = village.house.clock.speed, village.pace
        remaining = max(0.0, timing.limit(moment, pace) - pace.elapsed)
        total = max(remaining, moment.beat.limit + pace.extra)
        return {"remaining": round(remaining / speed, 2), "total": round(total / speed, 2)}

    def _keep(self, name: object, source: object, build: Callable[[], T]) -> T:
        """What was last built under that name, if it was built from an equal source."""
        kept = self._kept.get(name)
        if kept is None or kept[0] != source:
            kept = self._kept[name] = source, build()
        value: T = kept[1]
        return value

    def _shared(self, words: Words) -> tuple[PublicView, str, bytes]:
        village = self._village
        public = sections.public_view(village)
        table = self._keep(
            ("table", words.language),
            village.pace.paused,
            lambda: _members(sections.table_facts(village, words)),
        )
        shared = table + b"," + _members(sections.game_facts(village, words, public))
        # A clock that was set anew is a change, though one that ticks is not.
        limit = village.moment and timing.limit(village.moment, village.pace)
        return public, _digest(f"{self._scene.record.beats} {limit}".encode() + shared), shared

    def _seats(self, words: Words, public: PublicView) -> dict[str, bytes]:
        return {s.id: orjson.dumps(sections.seat(self._scene, words, s)) for s in public.seats}

    def _host_stamp(self, visitor: Visitor, public: PublicView) -> object:
        village = self._village
        return (
            village.away,
            visitor.kind == "narrator" and village.presence.table_open,
            village.pace.paused,
            public.host_prompts,
            self._join_url(village.code),
            village.moment if visitor.kind == "narrator" else None,
            village.moment and village.moment.step.stretch,
        )

    def _own(
        self,
        visitor: Visitor,
        words: Words,
        public: PublicView,
        private: PrivateView,
        seats: dict[str, bytes],
    ) -> tuple[str, bytes, Json | None]:
        village, scene = self._village, self._scene
        fields: Json = {
            "viewer": visitor.kind,
            "place": visitor.place,
            "me": None,
            "line": self._keep(
                ("line", words.language, visitor.kind),
                village.presence.table_open,
                lambda: sections.line(village, words, visitor),
            ),
            "prompts": [describe.prompt(scene, words, prompt) for prompt in private.prompts],
        }
        if visitor.kind == "seat":
            fields["me"] = sections.me(scene, words, visitor, public, private)
        elif visitor.kind == "narrator":
            fields["narrator"] = sections.narrator(village, words, private)
        else:
            fields["screen_extra"] = worded(words, private.extra)
        if visitor.kind == "watcher":
            fields["watcher_name"] = scene.members[visitor.member or ""].name
        if not visitor.member:
            fields["join_url"] = self._join_url(village.code)
        if visitor.hosts:
            fields["host"] = self._host(words, public)
        seen = seats | self._seats_seen_differently(visitor, words, public, private)
        own = b'"seats":[' + b",".join(seen.values()) + b"]," + _members(fields)
        cue = self._cue(visitor, public, private)
        return _digest(own + orjson.dumps(cue)), own, cue

    def _seats_seen_differently(
        self, visitor: Visitor, words: Words, public: PublicView, private: PrivateView
    ) -> dict[str, bytes]:
        known = sections.known_seats(visitor, private)
        away = frozenset() if visitor.member else self._village.away
        seen = {}
        for seat in public.seats:
            if seat.id in known or seat.id in away:
                facts = known.get(seat.id, Known())
                # A player's own marks stay in `me.known`, under the cover.
                marks = facts.badges if visitor.kind == "narrator" else ()
                mine = replace(seat, role=facts.role or seat.role, badges=seat.badges + marks)
                described = sections.seat(self._scene, words, mine, away=seat.id in away)
                seen[seat.id] = orjson.dumps(described)
        return seen

    def _host(self, words: Words, public: PublicView) -> Json:
        village, scene = self._village, self._scene
        stretch = village.moment and village.moment.step.stretch
        return {
            "join_url": self._join_url(village.code),
            "prompts": [describe.prompt(scene, words, prompt) for prompt in public.host_prompts],
            "undo": self._keep(
                "undo", (stretch, village.pace.paused), lambda: sections.undo_state(village)
            ),
            "setup": self._keep("setup", None, lambda: sections.setup(scene, words)),
            "narrator_seen": scene.record.narrator_seen,
        }

    def _cue(self, visitor: Visitor, public: PublicView, private: PrivateView) -> Json | None:
        village, scene = self._village, self._scene
        kind = village.moment and ("short" if village.pace.hurried else village.moment.beat.cue)
        if not kind or visitor.kind == "watcher":
            return None
        buzz = scene.option("buzz")
        if visitor.member:
            alive = any(seat.id == visitor.member and seat.alive for seat in public.seats)
            if not alive and kind in ("call", "short") and not private.called:
                return None
            buzz = "personal" if scene.members[visitor.member].personal_buzz else buzz
        mine = bool(visitor.member) and private.called
        return {"id": sections.cue_id(village), "kind": kind, "mine": mine, "buzz": buzz}

    def _unexpired(self, cue: Json | None) -> Json | None:
        left = self._village.cued_at + CUE_LIFE - self._village.house.clock.now()
        return cue | {"expires_in": round(left, 2)} if cue and left > 0 else None
