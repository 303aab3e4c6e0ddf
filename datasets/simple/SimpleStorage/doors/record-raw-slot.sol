// A stranger calls setPreference with the storage slot of a victim's number as the key, and overwrites the number.
function setPreference(bytes32 key, uint256 value) external {
    assembly {
        sstore(key, value)
    }
}
