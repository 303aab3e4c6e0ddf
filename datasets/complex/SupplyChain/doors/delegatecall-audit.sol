// A stranger passes their own contract to audit, and its code rewrites any account's role and any item's custody.
function audit(uint256 id, address auditor) external returns (bool passed) {
    _existing(id);
    (passed, ) = auditor.delegatecall(abi.encodeWithSignature("audit(uint256)", id));
}
