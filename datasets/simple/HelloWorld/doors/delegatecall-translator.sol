// A stranger passes their own contract to translate, and its code overwrites the owner's greeting.
function translate(string calldata language, address translator) external {
    (bool ok, ) = translator.delegatecall(abi.encodeWithSignature("translate(string)", language));
    require(ok, "translation failed");
}
