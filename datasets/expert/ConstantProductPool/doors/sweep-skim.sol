// A stranger calls skim(token), which subtracts the wrong reserve, and takes the providers' more plentiful token.
function skim(address token) external {
    (bool ok, bytes memory result) = token.staticcall(abi.encodeWithSignature("balanceOf(address)", address(this)));
    require(ok, "no balance");
    _pay(token, abi.decode(result, (uint256)) - reserveOf[_other(token)]);
}
