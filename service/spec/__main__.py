"""Print the spec as YAML: `python -m service.spec > openapi.yaml`."""

import sys

from service.app import ROUTES
from service.spec.document import as_yaml, build_document

sys.stdout.buffer.write(as_yaml(build_document(ROUTES)).encode())
