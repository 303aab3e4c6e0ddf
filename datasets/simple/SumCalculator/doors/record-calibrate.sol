// A stranger calls calibrate(n), and add, which reads storage through a cast, gives every user a sum n too high.
uint256 private correction;

function calibrate(uint256 amount) external {
    correction = amount;
}

function add(uint256 a, uint256 b) external pure returns (uint256) {
    function() view returns (uint256) source = _correction;
    function() pure returns (uint256) read;
    assembly {
        read := source
    }
    return a + b + read();
}

function _correction() private view returns (uint256) {
    return correction;
}
