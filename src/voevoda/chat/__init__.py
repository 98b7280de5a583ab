"""Playing from a messenger. Only `telegram` knows which one: the rest speaks in `messages`.

service ─ Incoming ─► conversation ─► app: a use case
   ▲                       │                │
   └─ outbox (on disk) ◄───┴──── news ◄─────┘ a game has changed
"""
