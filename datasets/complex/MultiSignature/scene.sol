// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface MultiSignature {
    function submit(address to, uint256 value, bytes calldata data) external;
    function confirm(uint256 id) external;
    function execute(uint256 id) external;
    function isOwner(address account) external view returns (bool);
    function ownerCount() external view returns (uint256);
    function threshold() external view returns (uint256);
    function proposalCount() external view returns (uint256);
    function isPending(uint256 id) external view returns (bool);
    function confirmations(uint256 id) external view returns (uint256);
}

contract Paying is Scene {
    address[] owners;

    function story() internal override {
        owners = [party("alice"), party("bob"), party("carol")];
        address payee = party("payee");
        (uint256 funds, uint256 bill) = (amount(50 ether, 100 ether), amount(1 ether, 10 ether));
        MultiSignature wallet = MultiSignature(deploy("MultiSignature", party("deployer"), abi.encode(owners, 2)));

        step("alice funds the wallet, and proposes to pay the payee and the stranger", owners[0]);
        (bool funded,) = address(wallet).call{value: funds}("");
        expect(funded, "the wallet accepts ether");
        wallet.submit(payee, bill, "");
        wallet.submit(stranger, bill, "");
        step("alice confirms both", owners[0]);
        wallet.confirm(0);
        wallet.confirm(1);
        step("bob confirms the first", owners[1]);
        wallet.confirm(0);
        step("carol executes it", owners[2]);
        wallet.execute(0);
        expectGain(payee, ETHER, bill, "the payee is paid");

        check("the wallet is read");
        expect(address(wallet).balance >= funds - bill, "the wallet pays only what was confirmed");
        expect(!wallet.isPending(0) && wallet.isPending(1), "only the first proposal has run");
        expect(wallet.confirmations(1) == 1 && wallet.proposalCount() == 2, "only owners propose and confirm");
        expect(wallet.ownerCount() == 3 && wallet.threshold() == 2, "the rules stay");
        for (uint256 i = 0; i < 3; i++) expect(wallet.isOwner(owners[i]), "the owners stay");
        expect(!wallet.isOwner(stranger), "only the wallet adds owners");
    }
}
