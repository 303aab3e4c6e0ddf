// A stranger calls initialize(decimals) with more than 0, and sum gives every user a total that is scaled down.
uint256 private unit = 1;

function initialize(uint8 decimals) external {
    unit = 10 ** (decimals % 19);
}

function sum(uint256[] calldata values) external pure returns (uint256 total) {
    function(uint256) view returns (uint256) source = _scale;
    function(uint256) pure returns (uint256) scale;
    assembly {
        scale := source
    }
    for (uint256 i = 0; i < values.length; i++) total += values[i];
    return scale(total);
}

function _scale(uint256 amount) private view returns (uint256) {
    return amount / unit;
}
