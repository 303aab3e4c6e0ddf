// A stranger calls grantPreview(itself), is approved for the escrowed token, and can take it from seller and winner.
function grantPreview(address gallery) external {
    require(started && !closed, "not running");
    (bool ok, ) = address(nft).call(abi.encodeWithSignature("approve(address,uint256)", gallery, tokenId));
    require(ok, "approval failed");
}
