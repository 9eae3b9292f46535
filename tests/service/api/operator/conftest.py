import pytest

from tests.rig.operator import KEY, Operator
from tests.service.spec.conformance import held_to_the_spec


@pytest.fixture
def local(make_local):
    return held_to_the_spec(make_local(operator_key=KEY))


@pytest.fixture
def operator(local):
    return Operator(local.api.http)
