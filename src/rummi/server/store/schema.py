"""The tables as they are after the last migration. Times are seconds since 1970."""

import sqlalchemy as sa

metadata = sa.MetaData()

_ASLEEP = sa.text("wake_at IS NOT NULL")


def _room_code() -> sa.Column[str]:
    return sa.Column(
        "code", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
    )


rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    # Every change names the version that it was made on, which orders all writers.
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("length", sa.Integer, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    # The process that runs the clock and the bots; null while neither has anything to do.
    sa.Column("runner", sa.Text, index=True),
    sa.Column("updated_at", sa.Double, nullable=False),
    # When some process must look at the room: to notify a player, or to end a slow turn.
    sa.Column("wake_at", sa.Double),
    sa.Index("ix_rooms_wake_at", "wake_at", sqlite_where=_ASLEEP, postgresql_where=_ASLEEP),
)

# A room's journal of deals, moves and chat. Rows are only ever added.
entries = sa.Table(
    "entries",
    metadata,
    _room_code(),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("body", sa.Text, nullable=False),
)

holders = sa.Table(
    "holders", metadata, _room_code(), sa.Column("device", sa.Text, primary_key=True, index=True)
)

# A seat's half-made turn and rack order.
notes = sa.Table(
    "notes",
    metadata,
    _room_code(),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("written_at", sa.Double, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
)

runners = sa.Table(
    "runners",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("seen_at", sa.Double, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
)

sheets = sa.Table(
    "sheets",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    # Of the token in the latest link that makes another device a keeper.
    sa.Column("token_hash", sa.Text),
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Column("read_at", sa.Double),  # To within an hour.
)

keepers = sa.Table(
    "sheet_keepers",
    metadata,
    sa.Column("code", sa.Text, sa.ForeignKey("sheets.code", ondelete="CASCADE"), primary_key=True),
    sa.Column("device", sa.Text, primary_key=True, index=True),
)

# Only linked browsers have a row. Any other is a person by itself, under its own id. What the
# other tables call a `device` is a person's id.
browsers = sa.Table(
    "browsers",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),  # The hash of its cookie.
    sa.Column("person", sa.Text, nullable=False, index=True),
    sa.Column("label", sa.Text, nullable=False),
    sa.Column("linked_at", sa.Double, nullable=False),
)

# The latest code by which a browser offered to link another.
link_codes = sa.Table(
    "link_codes",
    metadata,
    sa.Column("browser", sa.Text, primary_key=True),
    sa.Column("label", sa.Text, nullable=False),
    sa.Column("code_hash", sa.Text, nullable=False, index=True),
    sa.Column("expires_at", sa.Double, nullable=False),
)

# One row: the key pair by which push services know this site.
push_keys = sa.Table(
    "push_keys",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("private", sa.Text, nullable=False),
    sa.Column("public", sa.Text, nullable=False),
)

subscriptions = sa.Table(
    "push_subscriptions",
    metadata,
    sa.Column("browser", sa.Text, primary_key=True),
    sa.Column("endpoint", sa.Text, nullable=False, index=True),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
    # How the server names itself to the push service.
    sa.Column("site", sa.Text, nullable=False),
)

# The latest notification that a process has taken upon itself to send to a seat.
calls = sa.Table(
    "calls",
    metadata,
    _room_code(),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("number", sa.BigInteger, nullable=False),
)

profiles = sa.Table(
    "profiles",
    metadata,
    sa.Column("person", sa.Text, primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
)

# Written with the change that ends a match, or a person's part in it.
results = sa.Table(
    "results",
    metadata,
    sa.Column("match_id", sa.Text, primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("person", sa.Text, nullable=False, index=True),
    sa.Column("code", sa.Text, sa.ForeignKey("rooms.code", ondelete="SET NULL"), index=True),
    sa.Column("body", sa.Text, nullable=False),
)

# Finished rooms whose results are yet to be made from their journals.
uncounted = sa.Table("uncounted", metadata, _room_code())
