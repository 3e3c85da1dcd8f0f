"""Routes for clips, music and voices. A clip's address is its only key."""

from dataclasses import replace

from flask import Blueprint, Response, request, send_file

from app.games.core import ErrorCode, Refusal
from app.village.voice import speech_of
from app.web import bodies
from app.web.context import caller, directory, host_caller, parsed, reply, server_state
from narration.teller import Told, sentences

PATIENCE = 30.0
NO_SOUND = 204

blueprint = Blueprint("sound", __name__)


@blueprint.get("/a/<name>.mp3")
def clip(name: str) -> Response:
    future = directory().services.voice.clip(f"/a/{name}.mp3")
    if future is None:
        raise Refusal(ErrorCode.NOT_FOUND)
    try:
        sound = future.result(PATIENCE)
    except TimeoutError:
        sound = None
    if sound is None:
        return Response(status=NO_SOUND)
    response = Response(sound.mp3, mimetype="audio/mpeg")
    response.make_conditional(request, accept_ranges=True, complete_length=len(sound.mp3))
    return response


@blueprint.get("/a/music/<name>")
def music(name: str) -> Response:
    path = directory().services.voice.studio.music(name).result()
    if path is None:
        raise Refusal(ErrorCode.NOT_FOUND)
    return send_file(path, "audio/wav")


@blueprint.post("/v/preview")
def preview() -> Response:
    who = caller("table", "narrator", "seat", "watcher")
    if not server_state().previews.spend(who.key):
        raise Refusal(ErrorCode.TOO_FAST)
    snapshot, voice, member = who.village.snapshot, directory().services.voice, who.visitor.member
    line = [Told("preview.name", {"seat": member}) if member else Told("preview.voice", {})]
    speech = speech_of(snapshot, line)
    if (sampled := parsed(bodies.AnyVoice).voice) is not None:
        if member:  # a player must not be able to send a name to Google
            raise Refusal(ErrorCode.NOT_ALLOWED)
        if not voice.can_speak(snapshot, sampled):
            raise Refusal(ErrorCode.UNKNOWN_VOICE)
        speech = replace(speech, voice=sampled, fallback=False)
    address = None if voice.silent else voice.address(snapshot, speech)
    if address:
        voice.offer(address, speech)
    return reply({"text": " ".join(sentences(snapshot.words(), line)), "audio": address})


@blueprint.post("/v/voices/download")
def download() -> Response:
    snapshot, voice = host_caller().village.snapshot, directory().services.voice
    wanted = parsed(bodies.Voice).voice
    if all(offer.id != wanted for offer in voice.status(snapshot).offers):
        raise Refusal(ErrorCode.UNKNOWN_VOICE)
    voice.studio.download(wanted)
    return reply({"voice": voice.status(snapshot)})
