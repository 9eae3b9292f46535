"""The ceiling: Flask that reads a JSON body, makes one Lua append, and answers."""

import os

from flask import Flask, Response, jsonify, request
from redis import BlockingConnectionPool, Redis

app = Flask(__name__)
redis = Redis.from_pool(BlockingConnectionPool.from_url(os.environ["BARE_REDIS_URL"]))
append = redis.register_script("return redis.call('XADD', KEYS[1], '*', 'move', ARGV[1])")


@app.post("/v1/tables/<id>/actions")
def act(id: str) -> Response:
    prompt = request.get_json()["prompt"]
    return jsonify(prompt=prompt, entry=append([f"bare:{id}"], [request.get_data()]).decode())
