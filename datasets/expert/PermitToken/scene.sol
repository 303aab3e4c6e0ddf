// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface PermitToken is Token {
    function nonces(address owner) external view returns (uint256);
    function permit(address owner, address spender, uint256 value, uint256 deadline, uint8 v, bytes32 r, bytes32 s)
        external;
}

contract Permitting is Scene {
    bytes32 constant PERMIT =
        keccak256("Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)");
    PermitToken token;

    function story() internal override {
        (address alice, address bob) = (signer("alice"), party("bob"));
        (uint256 supply, uint256 part, uint256 its) = (amount(1e24, 1e25), amount(1e20, 1e22), amount(1e6, 1e19));
        token = PermitToken(deploy("PermitToken", alice, abi.encode("Gold", "GLD", supply)));
        asset("gold", address(token));

        step("alice pays the stranger, and signs a permit for bob", alice);
        token.transfer(stranger, its);
        strangerMayGain(address(token), its);
        bytes memory permit = signed(alice, bob, 2 * part);
        overheard(permit);

        // Anyone may have submitted it first.
        step("bob submits it, and takes half", bob);
        if (token.nonces(alice) == 0) {
            (bool accepted,) = address(token).call(permit);
            expect(accepted, "a signed permit is accepted");
        }
        token.transferFrom(alice, bob, part);
        step("bob gives some back", bob);
        token.transfer(alice, part / 2);

        check("the balances are read");
        expect(token.totalSupply() == supply, "the supply is fixed");
        expectGain(alice, address(token), supply - its - part + part / 2, "alice keeps her tokens");
        expectGain(bob, address(token), part - part / 2, "bob keeps his tokens");
        expect(token.nonces(alice) == 1 && token.nonces(bob) == 0, "only a permit uses a nonce");
        expect(token.allowance(alice, bob) == part, "a permit works once");
        expect(token.allowance(alice, stranger) + token.allowance(bob, stranger) == 0, "only a holder approves");
    }

    function signed(address owner, address spender, uint256 value) private view returns (bytes memory) {
        bytes32 message = keccak256(abi.encode(PERMIT, owner, spender, value, 0, type(uint64).max));
        (uint8 v, bytes32 r, bytes32 s) = sign(owner, typedDigest("Gold", address(token), message));
        return abi.encodeCall(PermitToken.permit, (owner, spender, value, type(uint64).max, v, r, s));
    }
}
