"""When each score sheet was last read, so that one in use is not taken for abandoned."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("sheets", sa.Column("read_at", sa.Double))
