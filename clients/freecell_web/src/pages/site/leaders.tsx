export const Leaders = (_: { variant: string }) => null;
