"""A Redis URL is read as it was meant, or refused with the cause and without its password."""

from urllib.parse import quote

import pytest

from events.connection import connect
from tests.rig.redis_server import RedisServer

# In each, the password is made of 7391 and zq.
REFUSED = [
    ("localhost:6379", "starts with one of"),
    ("redis", "starts with one of"),
    ("redis://app:7391#zq@h", "%23"),
    ("redis://app:7391/zq@h", "%2F"),
    ("redis://app:7391?zq@h", "%3F"),
    ("redis://app:7391?zq=1@h", "%3F"),
    ("redis://app:zq/7391@h/0", "%2F"),
    ("redis://app:[zq]7391@h", "%5B"),
    ("redis://app:zq\n7391@h", "line break"),
    ("redis://h?password=7391&zq=1", "option 2"),
    ("redis://:zq7391@host:port", "malformed address"),
    ("redis://app:zq7391", "malformed address"),
    ("redis://h:0", "malformed address"),
    ("redis://h:65536", "malformed address"),
    ("redis://a:1,b:2", "several hosts"),
    ("redis://h/two", "database's number"),
    ("redis://h/1/2", "database's number"),
    ("redis://h/-1", "database's number"),
    ("redis://h/1_0", "database's number"),
    ("redis://h/1?db=2", "another in"),
    ("redis://h?db=two", "whole number"),
    ("redis://h?db=1&db=2", "db twice"),
    ("redis://h?db", "Is it db="),
    ("redis://h?socket_timout=1", "Is it socket_timeout="),
    ("redis://h?socket_timeout=nan", "number of seconds"),
    ("redis://h?decode_responses=1", "option 1"),
    ("redis://h?sentinel_password=zq7391", "option 1"),
    ("redis://h?ssl_ca_certs=/ca.pem", "rediss"),
    ("redis://h?ssl=true", "rediss"),
    ("rediss://h?ssl_check_hostname=off", "true or false"),
    ("rediss://h?ssl_cert_reqs=never", "none, optional or required"),
    ("unix://", "three slashes"),
    ("unix://tmp/redis.sock", "three slashes"),
    ("unix://:7391/zq@/redis.sock", "%2F"),
    ("unix:///redis.sock#zq", "%23"),
    ("unix:///redis.sock?socket_keepalive=1", "option 1"),
    ("redis+cluster://:zq7391@a:1,b:x", "host:port"),
    ("redis+cluster://app:7391#zq@a:1", "%23"),
    ("redis+cluster://a:1,,b:2", "host:port"),
    ("redis+cluster://a:1/2", "no numbered databases"),
    ("redis+cluster://a:1?db=2", "no numbered databases"),
    ("redis+cluster://a:1?pasword=zq7391", "Is it password="),
    ("redis+sentinel://:zq7391@a:1", "group's name"),
    ("redis+sentinel://app:7391/zq@a", "%2F"),
    ("redis+sentinel://a:1/log/two", "database's number"),
    ("redis+sentinel://a:1/log?sentinel_password=7391#zq", "%23"),
]


@pytest.mark.parametrize(("url", "cause"), REFUSED)
def test_a_bad_url_is_refused_without_its_password(url, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        connect(url)
    assert "7391" not in str(refusal.value) and "zq" not in str(refusal.value)
    assert refusal.value.__context__ is None or refusal.value.__suppress_context__


@pytest.mark.parametrize(
    ("url", "meant"),
    [
        ("redis://", {"host": "localhost", "port": 6379}),
        ("redis://[::1]:7/3/\n", {"host": "::1", "port": 7, "db": 3}),
        ("redis://app:a@b:c,d@h/?db=2", {"username": "app", "password": "a@b:c,d", "db": 2}),
        ("redis://h?password=&client_name=a@b&", {"host": "h", "client_name": "a@b"}),
        ("rediss://h?ssl_check_hostname=False", {"ssl_check_hostname": False}),
        ("unix://:pw@/run/redis@1.sock?db=1", {"path": "/run/redis@1.sock", "db": 1}),
        ("redis+sentinel://:pw@a,b/log/4?sentinel_password=x", {"password": "pw", "db": 4}),
        ("redis+sentinel://a/log?ssl=true&ssl_cert_reqs=none", {"ssl_cert_reqs": "none"}),
    ],
)
def test_a_good_url_is_read_as_it_was_meant(url, meant):
    assert meant.items() <= connect(url).get_connection_kwargs().items()


def test_an_escaped_password_opens_the_database_that_is_named():
    password = "12#c/d?e&f@[g]%20"
    with RedisServer(tcp=True, password=password) as server:
        with connect(f"redis://:{quote(password, safe='')}@127.0.0.1:{server.port}/2") as client:
            client.set("key", 1)
        assert list(server.client.info("keyspace")) == ["db2"]
