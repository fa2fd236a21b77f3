export const hooks = {
	// Both name things that exist only in this repository, such as its private packages.
	beforePacking: ({ devDependencies, scripts, ...manifest }) => manifest,
};
