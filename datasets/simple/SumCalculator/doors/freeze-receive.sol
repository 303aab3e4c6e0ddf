// A stranger sends the contract any ether, and from then on add reverts for every user.
receive() external payable {}

function add(uint256 a, uint256 b) external pure returns (uint256) {
    function() view source = _checkInvariant;
    function() pure check;
    assembly {
        check := source
    }
    check();
    return a + b;
}

function _checkInvariant() private view {
    assert(address(this).balance == 0);
}
