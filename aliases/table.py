"""Every released name that has moved or been renamed, and what it is now.

| an old name | its new one |
| --- | --- |
| `module` | a module |
| `module:name` | a name in the same module, or `module:name` |
| `module:Class.member` | a member of the same class |
| `module:function(parameter)` | a parameter of the same function or method |
"""

ALIASES = {
    "events.backup_file": "maintenance.backup.file",
    "events.backup_staging": "maintenance.backup.staging",
    "events.chains": "maintenance.chains",
    "events.decider:Decider.forgetful": "last_entry_is_state",
    "games.card_files": "games.cards.files",
    "games.card_sets": "games.cards.library",
    "games.card_shape": "games.cards.shape",
    "games.card_shape:respelled(place)": "path",
    "games.card_shape:shape_faults(place)": "path",
    "games.toml_text": "games.cards.toml_text",
    "games.toml_text:Place": "KeyPath",
    "hosting.tables.setup:Place": "SeatSetup",
    "hosting.tables.timing:Chore": "DueTask",
    "hosting.tables.timing:next_chore": "next_task",
    "hosting.tournaments.earlier_pairings:EarlierPairing.checked(call)": "coming",
    "hosting.tournaments.events:AnyRuling": "hosting.tournaments.ruling_events:AnyRuling",
    "hosting.tournaments.events:EVENTS": "hosting.tournaments.decider:EVENTS",
    "hosting.tournaments.events:EntrantDisqualified": (
        "hosting.tournaments.ruling_events:EntrantDisqualified"
    ),
    "hosting.tournaments.events:EntrantReinstated": (
        "hosting.tournaments.ruling_events:EntrantReinstated"
    ),
    "hosting.tournaments.events:PenaltyGiven": "hosting.tournaments.ruling_events:PenaltyGiven",
    "hosting.tournaments.events:PenaltyRevoked": "hosting.tournaments.ruling_events:PenaltyRevoked",
    "hosting.tournaments.events:ResultCorrected": (
        "hosting.tournaments.ruling_events:ResultCorrected"
    ),
    "hosting.tournaments.events:RulingEvent": "hosting.tournaments.ruling_events:RulingEvent",
    "hosting.tournaments.events:TableEnded": "hosting.tournaments.ruling_events:TableEnded",
    "hosting.tournaments.events:TableVoided": "hosting.tournaments.ruling_events:TableVoided",
    "hosting.tournaments.events:TournamentStopped": (
        "hosting.tournaments.ruling_events:TournamentStopped"
    ),
    "hosting.tournaments.progress:ready_call": "ready_round",
    "hosting.tournaments.schedule:Call": "ComingRound",
    "hosting.tournaments.schedule:next_call": "next_round",
    "hosting.tournaments.schedule:paired(call)": "coming",
    "hosting.tournaments.schedule:round_of(call)": "coming",
    "projections.audit": "maintenance.audit.streams",
    "projections.audit_ledger": "maintenance.audit.ledger",
    "projections.audit_lists": "maintenance.audit.lists",
    "projections.backup": "maintenance.backup.back_up",
    "projections.inbox": "stores.inbox",
    "projections.keys": "stores.keys",
    "projections.leases": "stores.leases",
    "projections.read_model": "stores.read_model",
    "projections.rebuild": "maintenance.rebuild",
    "projections.restore": "maintenance.backup.restore",
    "projections.scoreboards:catch_up": "projections.counting:catch_up",
    "projections.stores": "stores.stores",
    "projections.writes": "stores.writes",
    "service.wiring:Services.bench": "worker_context",
    "workers.bench": "workers.context",
    "workers.bench:Bench": "WorkerContext",
    "workers.follower": "workers.projector_loop",
    "workers.follower:Follower": "ProjectorLoop",
    "workers.jobs:look(bench)": "worker",
    "workers.queues:Queues.work(bench)": "worker",
    "workers.table_steps:next_step(bench)": "worker",
    "workers.tournament_steps:next_step(bench)": "worker",
}
