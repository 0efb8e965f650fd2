"""The version of the riding rules. Times and ghosts rank only against others that were set under the same one."""

# Raise it with any change to how a vehicle rides: see "Changing the riding" in docs/contributors.md.
RIDING_VERSION = 2
