// A stranger passes their own contract to applyPromotion, and its code rewrites the cashiers and anyone's points.
function applyPromotion(address promotion, uint256 code) external {
    (bool ok, ) = promotion.delegatecall(abi.encodeWithSignature("run(address,uint256)", msg.sender, code));
    require(ok, "promotion failed");
}
