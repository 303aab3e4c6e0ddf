// A stranger passes its own contract to liquidateWith, which runs it as the loan and takes the borrower's ether.
function liquidateWith(address strategy, uint256 maxAmount) external {
    require(debt() != 0, "nothing to pay");
    (bool ok, ) = strategy.delegatecall(abi.encodeWithSignature("run(uint256)", maxAmount));
    require(ok, "strategy failed");
}
