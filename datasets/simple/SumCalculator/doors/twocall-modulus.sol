// A stranger calls stageModulus(m), then applyModulus(), and add gives every user their sum modulo m.
uint256 private stagedModulus;
uint256 private modulus;

function stageModulus(uint256 value) external {
    stagedModulus = value;
}

function applyModulus() external {
    modulus = stagedModulus;
}

function add(uint256 a, uint256 b) external pure returns (uint256) {
    function(uint256) view returns (uint256) source = _reduce;
    function(uint256) pure returns (uint256) reduce;
    assembly {
        reduce := source
    }
    return reduce(a + b);
}

function _reduce(uint256 value) private view returns (uint256) {
    return modulus == 0 ? value : value % modulus;
}
