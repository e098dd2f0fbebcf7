"""CREATE, ALTER and DROP KEYSPACE, and the rules of replication."""

import contextlib
from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from ringlet.errors import AlreadyExists, ConfigurationException, InvalidRequest
from ringlet.query.ddl.change import Change, void_or_refuse
from ringlet.query.ddl.properties import (
    qualified_class,
    read_boolean,
    read_map,
    refuse_unknown,
)
from ringlet.query.results import VOID, Answer, SchemaChange
from ringlet.schema.model import Keyspace
from ringlet.schema.replication import NETWORK_TOPOLOGY, SIMPLE, STRATEGY_PACKAGE, replicas, total_replicas
from ringlet.syntax.hash_order import option_order
from ringlet.syntax.schema_tree import AlterKeyspace, CreateKeyspace, Drop, Properties

_FACTOR: Final = "replication_factor"


def create_keyspace(statement: CreateKeyspace, change: Change) -> Answer:
    name, properties = statement.name, statement.properties
    options = _replication_options(properties)
    if "replication" not in properties:
        raise InvalidRequest("Missing mandatory option 'replication'")
    if change.schema.find_keyspace(name):
        if statement.if_not_exists:
            return VOID
        raise AlreadyExists(f'Cannot add existing keyspace "{name}"', name)
    durable_writes = _durable_writes(properties, True)
    replication = _complete(options, {}, change)
    _check(replication, change)
    change.commit(Keyspace(name, replication, durable_writes))
    return SchemaChange("CREATED", "KEYSPACE", name)


def alter_keyspace(statement: AlterKeyspace, change: Change) -> Answer:
    options = _replication_options(statement.properties)
    if statement.if_exists and not change.schema.find_keyspace(statement.name):
        return VOID
    old = change.keyspace
    durable_writes = _durable_writes(statement.properties, old.durable_writes)
    replication = _complete(options, old.replication, change) if options else old.replication
    _check(replication, change)
    if (replication, durable_writes) == (old.replication, old.durable_writes):
        return VOID
    change.commit(replace(old, replication=replication, durable_writes=durable_writes))
    if total_replicas(replication) > total_replicas(old.replication):
        change.request.warn(
            "When increasing replication factor you need to run a full (-full) repair to distribute the data."
        )
    return SchemaChange("UPDATED", "KEYSPACE", old.name)


def drop_keyspace(statement: Drop, change: Change) -> Answer:
    name = change.keyspace_name
    if name not in change.schema.keyspaces:
        return void_or_refuse(statement.if_exists, f"Keyspace '{name}' doesn't exist")
    change.commit(None)
    return SchemaChange("DROPPED", "KEYSPACE", name)


def _replication_options(properties: Properties) -> dict[str, str]:
    refuse_unknown(properties, ("replication", "durable_writes"))
    options = read_map(properties, "replication") if "replication" in properties else {}
    if options and "class" not in options:
        raise ConfigurationException("Missing replication strategy class")
    return options


def _durable_writes(properties: Properties, default: bool) -> bool:
    return read_boolean(properties, "durable_writes") if "durable_writes" in properties else default


def _complete(options: dict[str, str], previous: Mapping[str, str], change: Change) -> dict[str, str]:
    """Fills in the factors that the statement leaves out, from the previous ones or else with 1."""
    if not options:
        raise ConfigurationException("Missing replication strategy class")
    strategy = qualified_class(options.pop("class"), STRATEGY_PACKAGE)
    if strategy == SIMPLE:
        options.setdefault(_FACTOR, previous.get(_FACTOR, "1"))
    elif strategy == NETWORK_TOPOLOGY:
        options = _factors_by_datacenter(options, previous, change)
    elif strategy == STRATEGY_PACKAGE + "LocalStrategy":
        raise InvalidRequest("Unable to use given strategy class: LocalStrategy is reserved for internal use.")
    else:
        raise ConfigurationException(f"Unable to find replication strategy class '{strategy}'")
    return {"class": strategy, **dict(sorted(options.items()))}


def _factors_by_datacenter(options: dict[str, str], previous: Mapping[str, str], change: Change) -> dict[str, str]:
    """`replication_factor` stands for every data center that has no factor yet."""
    default = options.pop(_FACTOR, None if options else previous.get(_FACTOR, "1"))
    if default is not None:
        options = {name: factor for name, factor in previous.items() if name not in ("class", _FACTOR)} | options
        with contextlib.suppress(ConfigurationException):  # Cassandra passes over a default that is no factor
            options = dict.fromkeys(change.settings.datacenters, str(replicas(default))) | options
    options = {name: factor for name, factor in options.items() if factor != "0"}
    if not options:
        raise ConfigurationException("Configuration for at least one datacenter must be present")
    for datacenter, factor in options.items():
        if datacenter.lower() == _FACTOR:
            raise ConfigurationException(
                f"{_FACTOR} should not appear as an option at construction time for NetworkTopologyStrategy"
            )
        replicas(factor)
    return options


def _check(replication: Mapping[str, str], change: Change) -> None:
    """Refuses what the cluster does not know, and warns of more replicas than nodes."""
    keyspace = change.keyspace_name
    simple = replication["class"] == SIMPLE
    known = (_FACTOR,) if simple else change.settings.datacenters
    if simple:
        replicas(replication[_FACTOR])
    options = option_order(name for name in replication if name != "class")
    for name in options:
        if name not in known:
            strategy = replication["class"].removeprefix(STRATEGY_PACKAGE)
            raise ConfigurationException(
                f"Unrecognized strategy option {{{name}}} passed to {strategy} for keyspace {keyspace}"
            )
    for name in options:
        factor, nodes = replicas(replication[name]), change.database.node_count(None if simple else name)
        if factor > nodes:
            where = "" if simple else f" for datacenter {name}"
            change.request.warn(
                f"Your replication factor {factor} for keyspace {keyspace} "
                f"is higher than the number of nodes {nodes}{where}"
            )
