// A stranger calls refundExcess(to) and takes the ether pledged above 150% cover, which is the borrower's.
function refundExcess(address payable to) external {
    uint256 needed = (debt() * 150 * 1e18) / (100 * _price());
    require(collateral > needed, "no excess");
    uint256 excess = collateral - needed;
    collateral = needed;
    (bool ok, ) = to.call{value: excess}("");
    require(ok, "ether refused");
}
