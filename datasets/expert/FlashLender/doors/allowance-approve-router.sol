// A stranger calls enableRouter(itself) and gets an unlimited allowance over the depositors' tokens.
function enableRouter(address router) external {
    require(router != address(0), "zero router");
    (bool ok, ) = address(asset).call(abi.encodeWithSignature("approve(address,uint256)", router, type(uint256).max));
    require(ok, "approval failed");
}
