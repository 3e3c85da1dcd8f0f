"""Using the table and the narrator's page as a person does."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.live import HOST_KEY, until
from tests.support.phones import button

# Notes each sound that the page really starts, with the address that its bytes came from.
LISTENER = """
window.heard = [];
const addresses = new WeakMap();
const { arrayBuffer } = Response.prototype;
Response.prototype.arrayBuffer = async function () {
  const bytes = await arrayBuffer.call(this);
  addresses.set(bytes, new URL(this.url).pathname);
  return bytes;
};
const { decodeAudioData } = AudioContext.prototype;
AudioContext.prototype.decodeAudioData = async function (bytes) {
  const buffer = await decodeAudioData.call(this, bytes);
  addresses.set(buffer, addresses.get(bytes));
  return buffer;
};
const { start, stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...when) {
  const opening = this.buffer.getChannelData(0).subarray(0, 4 * this.buffer.sampleRate);
  const peak = opening.reduce((most, one) => Math.max(most, one), 0);
  this.note = { address: addresses.get(this.buffer), peak, seconds: this.buffer.duration,
                loop: this.loop, running: this.context.state === "running", stopped: false };
  heard.push(this.note);
  return start.apply(this, when);
};
AudioBufferSourceNode.prototype.stop = function (...when) {
  this.note.stopped = true;
  return stop.apply(this, when);
};
"""


def open_table(open_page, party, **options):
    link = f"{party.links['table_url']}&key={HOST_KEY}"
    table = open_page(link, width=1366, reduced_motion="reduce", **options)
    expect(button(table, "Menu")).to_be_visible()
    return table


def dialog(page):
    """The one on top."""
    return page.get_by_role("dialog").last


def seat(page, name):
    return page.locator(".seat, .player").filter(has=page.get_by_text(name, exact=True))


def scan(scope):
    """What a camera reads from the QR codes on a page or in a dialog."""
    expect(scope.locator(".qr img").first).to_be_visible()
    expect(scope.locator(".qr:empty")).to_have_count(0)

    def codes():
        picture = Image.open(io.BytesIO(scope.screenshot()))
        return sorted(code.text for code in zxingcpp.read_barcodes(picture))

    return until(codes, what="a QR code that can be read")


def answer_on_phone(phone, verb, choice=None):
    form = phone.locator(f"form[data-verb={verb}]")
    if choice:
        button(form, choice).click()
    form.locator(".confirm button").click()


def fits(page):
    """Nothing sticks out sideways."""
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
