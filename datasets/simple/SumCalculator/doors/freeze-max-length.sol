// A stranger calls setMaxLength(0), and sum reverts for every user whose array is not empty.
uint256 private maxLength = type(uint256).max;

function setMaxLength(uint256 length) external {
    require(length < maxLength, "may only shrink");
    maxLength = length;
}

function sum(uint256[] calldata values) external pure returns (uint256 total) {
    function(uint256) view source = _checkLength;
    function(uint256) pure check;
    assembly {
        check := source
    }
    check(values.length);
    for (uint256 i = 0; i < values.length; i++) total += values[i];
}

function _checkLength(uint256 length) private view {
    require(length <= maxLength, "too many values");
}
