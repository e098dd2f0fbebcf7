"""What the two custom kinds of index accept: storage-attached (SAI) and SASI."""

from collections.abc import Mapping
from typing import Final, Literal

from ringlet.errors import ConfigurationException, InvalidRequest
from ringlet.index.terms import term_types
from ringlet.query.ddl.change import Change
from ringlet.query.ddl.properties import is_true_or_false, parse_integer
from ringlet.schema.model import Column, Table
from ringlet.syntax.hash_order import option_order
from ringlet.syntax.schema_tree import IndexTarget
from ringlet.types.base import MARSHAL, CqlType
from ringlet.types.composite import VectorType

LEGACY: Final = "legacy_local_table"
SAI: Final = "org.apache.cassandra.index.sai.StorageAttachedIndex"
SASI: Final = "org.apache.cassandra.index.sasi.SASIIndex"

_TEXT_TYPES: Final = ("ascii", "text")
_TEXT_OPTIONS: Final = ("case_sensitive", "normalize", "ascii")
_GRAPH_OPTIONS: Final = {
    "maximum_node_connections": "Maximum node connections",
    "construction_beam_width": "Construction beam width",
}
_VECTOR_OPTIONS: Final = (*_GRAPH_OPTIONS, "similarity_function", "optimize_for")
_VECTOR_WARNING: Final = """\
SAI ANN indexes on vector columns are experimental and are not recommended for production use.
They don't yet support SELECT queries with:
 * Consistency level higher than ONE/LOCAL_ONE.
 * Paging.
 * No LIMIT clauses.
 * PER PARTITION LIMIT clauses.
 * GROUP BY clauses.
 * Aggregation functions.
 * Filters on columns without a SAI index."""

_ANALYZER_PACKAGE: Final = "org.apache.cassandra.index.sasi.analyzer."
_ANALYZERS: Final = ("DelimiterAnalyzer", "NoOpAnalyzer", "NonTokenizingAnalyzer", "StandardAnalyzer")


def check_custom_index(
    table: Table, targets: list[IndexTarget], options: Mapping[str, str], change: Change
) -> Literal["sai", "sasi"]:
    """Returns the kind of index, once it is sure to have exactly one target."""
    class_name = options["class_name"]
    if class_name == SAI or class_name.lower() in ("sai", "storageattachedindex"):
        _check_sai(table, targets, options, change)
        return "sai"
    if class_name != SASI:
        raise ConfigurationException(f"Unable to find custom indexer class '{class_name}'")
    if len(targets) != 1:
        raise ConfigurationException(f"failed to retrieve target column for: {options['target']}")
    _check_sasi(table.columns[targets[0].column], options)
    return "sasi"


def warn_of_vector_indexes(table: Table, change: Change) -> None:
    """Cassandra repeats its warning for each vector index whenever it checks the table's indexes again."""
    for index in table.indexes:
        if index.kind == "sai" and isinstance(term_types(table.columns[index.column], index.target)[0], VectorType):
            change.request.warn(_VECTOR_WARNING)


def _check_sai(table: Table, targets: list[IndexTarget], options: Mapping[str, str], change: Change) -> None:
    known = ("class_name", "target", *_TEXT_OPTIONS, *_VECTOR_OPTIONS)
    if unknown := option_order(name for name in options if name not in known):
        raise ConfigurationException(
            f"Properties specified [{', '.join(unknown)}] are not understood by StorageAttachedIndex"
        )
    if len(targets) > 1:
        raise InvalidRequest(f"A storage-attached index cannot be created over multiple columns: {options['target']}")
    if not targets:
        raise InvalidRequest("Failed to retrieve target column for: ")
    column, kind = table.columns[targets[0].column], targets[0].kind
    if any((index.kind, index.column, index.target) == ("sai", column.name, kind) for index in table.indexes):
        raise InvalidRequest(f"Cannot create more than one storage-attached index on the same column: {column.name}")
    terms = term_types(column, kind)
    shown = terms[0].cql if len(terms) == 1 else _composite_class(terms)
    _check_text_options(column, shown, {name: options[name] for name in _TEXT_OPTIONS if name in options})
    vector = terms[0] if len(terms) == 1 and isinstance(terms[0], VectorType) else None
    if vector is None and any(name in options for name in _VECTOR_OPTIONS):
        raise InvalidRequest(f"CQL type {shown} cannot have vector options")
    if any(term.cql in ("blob", "empty") for term in terms):
        raise InvalidRequest(f"Unsupported type: {next(term for term in terms if term.cql in ('blob', 'empty'))}")
    if vector:
        _check_vector(vector, options)
        change.request.warn(_VECTOR_WARNING)


def _composite_class(parts: tuple[CqlType, ...]) -> str:
    return f"'{MARSHAL}CompositeType({','.join(part.marshal_name() for part in parts)})'"


def _check_text_options(column: Column, term_type: str, options: dict[str, str]) -> None:
    if not options:
        return
    if column.is_primary_key:
        found = ", ".join(f"'{name}': '{value}'" for name, value in sorted(options.items()))
        raise InvalidRequest(f"Analysis options are not supported on primary key columns, but found {{{found}}}")
    if term_type not in _TEXT_TYPES:
        raise InvalidRequest(f"CQL type {term_type} cannot be analyzed.")
    for name, value in options.items():
        if not value:
            raise InvalidRequest(f"Empty value for boolean option '{name}'")
        if not is_true_or_false(value):
            raise InvalidRequest(f"Illegal value for boolean option '{name}': {value}")


def _check_vector(vector: VectorType, options: Mapping[str, str]) -> None:
    for name, called in _GRAPH_OPTIONS.items():
        if name in options:
            raise InvalidRequest(f"{called} cannot be set without enabling SAI_VECTOR_ALLOW_CUSTOM_PARAMETERS")
    similarity = options.get("similarity_function", "cosine").upper()
    if similarity not in ("EUCLIDEAN", "DOT_PRODUCT", "COSINE"):
        raise InvalidRequest(
            f"Similarity function {similarity} was not recognized for index null. "
            "Valid values are: EUCLIDEAN, DOT_PRODUCT, COSINE"
        )
    goal = options.get("optimize_for", "latency").upper()
    if goal not in ("LATENCY", "RECALL"):
        raise InvalidRequest(
            f"optimize_for '{goal}' was not recognized for index null. Valid values are: LATENCY, RECALL"
        )
    if vector.element.cql != "float":
        raise InvalidRequest("SAI ANN indexes are only allowed on vector columns with float elements")
    if vector.dimension == 1 and similarity == "COSINE":
        raise InvalidRequest("Cosine similarity is not supported for single-dimension vectors")


def _check_sasi(column: Column, options: Mapping[str, str]) -> None:
    if column.type.multi_cell:
        raise ConfigurationException("complex columns are not yet supported by SASI")
    if column.kind == "partition_key":
        raise ConfigurationException("partition key columns are not yet supported by SASI")
    if "analyzer_class" in options:
        _check_analyzer(column, options)
    mode = options.get("mode", "PREFIX")
    if mode.upper() not in ("PREFIX", "CONTAINS", "SPARSE"):
        raise ConfigurationException(f"Incorrect index mode: {mode}")
    if parse_integer(options.get("max_compaction_flush_memory_in_mb", "1"), 64) is None:
        listed = ", ".join(f"{name}={options[name]}" for name in option_order(options, len(options)))
        raise ConfigurationException(f"Failed to validate custom indexer options: {{{listed}}}")
    if mode.upper() != "SPARSE":
        return
    if column.type.cql in (*_TEXT_TYPES, "blob") or options.get("is_literal", "").lower() == "true":
        raise ConfigurationException("SPARSE mode is only supported on non-literal columns.")
    if "analyzer_class" in options or options.get("analyzed", "").lower() == "true":
        raise ConfigurationException("SPARSE mode doesn't support analyzers.")


def _check_analyzer(column: Column, options: Mapping[str, str]) -> None:
    class_name = options["analyzer_class"]
    analyzer = class_name.removeprefix(_ANALYZER_PACKAGE)
    if analyzer == class_name or analyzer not in _ANALYZERS:
        raise ConfigurationException(f"Unable to find analyzer class '{class_name}'")
    if analyzer != "NoOpAnalyzer" and column.type.cql not in _TEXT_TYPES:
        raise ConfigurationException(f"{analyzer} does not support type {column.type}")
    if analyzer == "DelimiterAnalyzer" and len(options.get("delimiter", ",")) != 1:
        raise ConfigurationException(f"The delimiter must be one character, not '{options['delimiter']}'")
    if analyzer == "NonTokenizingAnalyzer":
        cases = [options[name].lower() for name in ("normalize_lowercase", "normalize_uppercase") if name in options]
        if cases and "case_sensitive" in options:
            raise ConfigurationException(
                "case_sensitive option cannot be specified together with "
                "either normalize_lowercase or normalize_uppercase"
            )
        if cases == ["true", "true"]:
            raise ConfigurationException("normalize_lowercase and normalize_uppercase cannot both be true")
