// A stranger calls migrateSlot(key, value) and overwrites any of the implementation's records.
function migrateSlot(bytes32 key, bytes32 value) external {
    require(key != ADMIN_SLOT && key != IMPLEMENTATION_SLOT, "reserved slot");
    assembly {
        sstore(key, value)
    }
}
