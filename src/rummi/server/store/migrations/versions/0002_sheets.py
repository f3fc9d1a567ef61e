"""Score sheets, and the devices that may change them."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "sheets",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("token_hash", sa.Text),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_table(
        "sheet_keepers",
        sa.Column(
            "code", sa.Text, sa.ForeignKey("sheets.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("device", sa.Text, primary_key=True, index=True),
    )
