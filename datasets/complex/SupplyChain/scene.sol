// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface SupplyChain {
    function setRole(address account, uint8 role) external;
    function roleOf(address account) external view returns (uint8);
    function produce(bytes32 serial) external;
    function ship(uint256 id, address to) external;
    function accept(uint256 id) external;
    function sell(uint256 id) external;
    function recall(uint256 id) external;
    function itemCount() external view returns (uint256);
    function getItem(uint256 id) external view returns (bytes32, address, address, address, uint8);
    function history(uint256 id) external view returns (address[] memory);
}

contract Shipping is Scene {
    SupplyChain chain;
    address maker;
    bytes32 serial;

    function story() internal override {
        (address admin, address carrier, address shop) = (party("admin"), party("carrier"), party("shop"));
        (maker, serial) = (party("maker"), word());
        chain = SupplyChain(deploy("SupplyChain", admin, ""));

        step("the admin gives out the roles", admin);
        chain.setRole(maker, 1);
        chain.setRole(carrier, 2);
        step("the maker produces an item, and ships it to the carrier", maker);
        chain.produce(serial);
        chain.ship(known(1), carrier);
        step("the admin names the shop a retailer", admin);
        chain.setRole(shop, 3);
        step("the carrier accepts it, and ships it to the shop", carrier);
        chain.accept(1);
        chain.ship(1, shop);
        step("the shop accepts it", shop);
        chain.accept(1);
        step("the shop sells it", shop);
        chain.sell(1);
        step("the maker recalls it", maker);
        expectItem(shop, 2);
        chain.recall(1);

        check("the records are read");
        expectItem(shop, 3);
        address[] memory held = chain.history(1);
        expect(held.length == 3 && held[0] == maker && held[1] == carrier && held[2] == shop, "the history is true");
        expect(chain.itemCount() == 1, "only a manufacturer makes items");
        expect(chain.roleOf(stranger) == 0 && chain.roleOf(carrier) == 2, "only the admin sets roles");
    }

    function expectItem(address holder, uint8 status) private {
        (bytes32 serial_, address maker_, address holder_, address recipient, uint8 status_) = chain.getItem(1);
        expect(serial_ == serial && maker_ == maker, "an item keeps its serial and its maker");
        expect(holder_ == holder && recipient == address(0) && status_ == status, "only its parties move an item");
    }
}
