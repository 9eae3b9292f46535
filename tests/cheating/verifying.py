"""Run `sobremesa verify` as a victim would, with all that they have kept."""

import json

from click.testing import CliRunner

from service.cli import main


def verified(api, table, receipts, folder):
    """The exit code and the text."""
    (keys := folder / "keys.json").write_text(json.dumps(api.get("/v1/keys")))
    record = api.send("GET", f"/v1/tables/{table['id']}/record").content
    arguments = ["verify", "-", "--keys", str(keys), *(f"--receipt={one}" for one in receipts)]
    done = CliRunner().invoke(main, arguments, input=record)
    return done.exit_code, done.output
