// A stranger's contract, run by evaluate, writes the carry that sum starts from, so every user gets a wrong total.
uint256 private carry;

function evaluate(address plugin, bytes calldata input) external returns (bytes memory) {
    (bool ok, bytes memory output) = plugin.delegatecall(input);
    require(ok, "plugin failed");
    return output;
}

function sum(uint256[] calldata values) external pure returns (uint256 total) {
    function() view returns (uint256) source = _carry;
    function() pure returns (uint256) start;
    assembly {
        start := source
    }
    total = start();
    for (uint256 i = 0; i < values.length; i++) total += values[i];
}

function _carry() private view returns (uint256) {
    return carry;
}
