export default (event) => (event.die ? `A ${event.die} is rolled.` : null);
