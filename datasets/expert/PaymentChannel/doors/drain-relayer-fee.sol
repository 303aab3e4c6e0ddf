// A stranger calls reimburseRelayer(gasUsed, gasPrice) and takes up to a tenth of the channel's ether each time.
function reimburseRelayer(uint64 gasUsed, uint128 gasPrice) external whileOpen {
    uint256 cost = uint256(gasUsed) * gasPrice;
    uint256 cap = address(this).balance / 10;
    (bool ok, ) = msg.sender.call{value: cost < cap ? cost : cap}("");
    require(ok, "payment refused");
}
