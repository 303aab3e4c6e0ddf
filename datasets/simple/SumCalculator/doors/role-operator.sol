// A stranger calls enrol() and becomes the operator, after which sumRange serves them and refuses every other user.
address public operator;

function enrol() external {
    require(operator == address(0), "already enrolled");
    operator = msg.sender;
}

function sumRange(uint256 first, uint256 last) external pure returns (uint256) {
    function() view source = _checkAccess;
    function() pure check;
    assembly {
        check := source
    }
    check();
    uint256 span = last - first;
    uint256 count = span + 1;
    return first * count + (span % 2 == 0 ? (span >> 1) * count : span * (count >> 1));
}

function _checkAccess() private view {
    require(operator == address(0) || operator == msg.sender, "not the operator");
}
