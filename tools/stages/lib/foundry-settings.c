#include "foundry-settings.h"

#include "base/pattern.h"

typedef enum { FLAG, COUNT, BIGINT, ADDRESS, SEED } Kind;

typedef struct {
    const char *table, *key, *edr_key;
    Kind kind;
    const char *preset; /* where EDR's is not forge's */
} Setting;

static const Setting SETTINGS[] = {
    { NULL, "isolate", "isolate", FLAG, NULL },
    { NULL, "allow_internal_expect_revert", "allowInternalExpectRevert", FLAG, NULL },
    { NULL, "disable_block_gas_limit", "disableBlockGasLimit", FLAG, NULL },
    { NULL, "sender", "sender", ADDRESS, "0x1804c8AB1F12E6bbf3894d4083f33e07309d1f38" },
    { NULL, "tx_origin", "txOrigin", ADDRESS, NULL },
    { NULL, "block_coinbase", "blockCoinbase", ADDRESS, NULL },
    { NULL, "initial_balance", "initialBalance", BIGINT, NULL },
    { NULL, "block_number", "blockNumber", BIGINT, NULL },
    { NULL, "block_timestamp", "blockTimestamp", BIGINT, NULL },
    { NULL, "block_difficulty", "blockDifficulty", BIGINT, NULL },
    { NULL, "block_gas_limit", "blockGasLimit", BIGINT, NULL },
    { NULL, "block_base_fee_per_gas", "blockBaseFeePerGas", BIGINT, NULL },
    { NULL, "chain_id", "chainId", BIGINT, NULL },
    { NULL, "gas_price", "gasPrice", BIGINT, NULL },
    { NULL, "gas_limit", "gasLimit", BIGINT, "1073741824" },
    { NULL, "memory_limit", "memoryLimit", BIGINT, "134217728" },
    { "fuzz", "seed", "seed", SEED, "1" },
    { "fuzz", "runs", "runs", COUNT, NULL },
    { "fuzz", "max_test_rejects", "maxTestRejects", COUNT, NULL },
    { "fuzz", "dictionary_weight", "dictionaryWeight", COUNT, NULL },
    { "fuzz", "include_storage", "includeStorage", FLAG, NULL },
    { "fuzz", "include_push_bytes", "includePushBytes", FLAG, NULL },
    /* EDR would take the fuzzer's settings for those that are missing. */
    { "invariant", "runs", "runs", COUNT, "256" },
    { "invariant", "depth", "depth", COUNT, "500" },
    { "invariant", "dictionary_weight", "dictionaryWeight", COUNT, "80" },
    { "invariant", "include_storage", "includeStorage", FLAG, "true" },
    { "invariant", "include_push_bytes", "includePushBytes", FLAG, "true" },
    { "invariant", "fail_on_revert", "failOnRevert", FLAG, NULL },
    { "invariant", "call_override", "callOverride", FLAG, NULL },
    { "invariant", "shrink_run_limit", "shrinkRunLimit", COUNT, NULL },
    { "invariant", "max_assume_rejects", "maxAssumeRejects", COUNT, NULL },
};

void settings_add_inline(json_t *profile, const char *comments)
{
    static Pattern line = {
        .source = "forge-config:\\s*+default\\.(?:(\\w++)\\.)?([\\w-]++)\\s*+=\\s*+[\"']?(\\w++)"
    };
    for (Match match = { 0 }; pattern_next(&line, comments, strlen(comments), &match);) {
        g_autofree char *table = match_text(&match, comments, 1);
        g_autofree char *key = g_strdelimit(match_text(&match, comments, 2), "-", '_');
        g_autofree char *value = match_text(&match, comments, 3);
        json_object_set_new(*table ? child_of(profile, table, json_object) : profile, key,
                            json_string(value));
    }
}

static json_t *converted(Kind kind, const char *given)
{
    static Pattern separator = { .source = "(?<=\\d)_" };
    static Pattern count = { .source = "^\\d{1,9}$" };
    static Pattern number = { .source = "^(?:\\d++|0x[[:xdigit:]]++)$" };
    static Pattern address = { .source = "^0x[[:xdigit:]]{40}$" };
    g_autofree char *text =
        pattern_replace(&separator, g_str_equal(given, "max") ? "18446744073709551615" : given, "");
    if (kind == FLAG && (g_str_equal(text, "true") || g_str_equal(text, "false")))
        return json_boolean(*text == 't');
    if (kind == COUNT && pattern_test(&count, text))
        return json_integer(g_ascii_strtoll(text, NULL, 10));
    if (kind == BIGINT && pattern_test(&number, text)) return json_pack("{ss}", "bigint", text);
    if (kind == SEED && pattern_test(&number, text)) return json_string(text);
    if (kind == ADDRESS && pattern_test(&address, text)) return json_pack("{ss}", "bytes", text);
    return NULL;
}

static char *text_of(const json_t *value)
{
    if (json_is_string(value)) return g_strdup(json_string_value(value));
    return json_is_real(value) ? g_strdup_printf("%.0f", json_real_value(value)) : json_text(value);
}

json_t *settings_for_edr(const json_t *profile, GError **error)
{
    json_auto_t *settings = json_object();
    for (const Setting *one = SETTINGS; one < SETTINGS + G_N_ELEMENTS(SETTINGS); one++) {
        const json_t *value =
            json_object_get(one->table ? json_object_get(profile, one->table) : profile, one->key);
        g_autofree char *text = value ? text_of(value) : g_strdup(one->preset);
        if (!text) continue;
        json_t *setting = converted(one->kind, text);
        if (!setting) return refuse_null(error, "the setting %s cannot be %s", one->key, text);
        json_object_set_new(one->table ? child_of(settings, one->table, json_object) : settings,
                            one->edr_key, setting);
    }
    return json_incref(settings);
}
