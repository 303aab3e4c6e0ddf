contract WalletProxy {
    function _seat(address account) private pure returns (bytes32) {
        return keccak256(abi.encode(account, LOGIC_CELL));
    }
}
