"""QR codes, for a client to draw. They are asked for in a body, since a link may hold a secret."""

import segno
from marshmallow import fields, validate
from msgspec import Struct

from languages import N_
from service.http.calls import Call
from service.http.complaints import Complaint
from service.http.forms import Form, listed, required
from service.http.inputs import about
from service.http.routing import Routes

routes = Routes("Web client")

MAX_CODES = 20
LONGEST_TEXT = 200
_MASK = 2
"""Any mask gives a valid code, and trying all eight for the best takes most of the time."""


class QrTexts(Form):
    texts = required(
        listed(
            fields.String(
                validate=validate.Regexp(
                    rf"^[ -~]{{1,{LONGEST_TEXT}}}\Z",
                    error=Complaint(
                        N_("1 to {most} printable ASCII characters."), most=LONGEST_TEXT
                    ),
                )
            ),
            validate=validate.Length(1, MAX_CODES),
            metadata=about("Links, as a rule.", examples=[["https://example.org/"]]),
        )
    )


class QrCodes(Struct):
    """For each text, its rows of modules from the top, with 1 for dark. Leave a margin of four."""

    items: list[list[str]]


@routes.post("/v1/qr-codes")
def make_qr_codes(call: Call, body: QrTexts) -> QrCodes:
    """Make QR codes, as for claim slips and a projector. Nothing is stored."""
    codes = (segno.make_qr(text, error="m", mask=_MASK) for text in body.texts)
    return QrCodes([["".join(map(str, row)) for row in code.matrix] for code in codes])
