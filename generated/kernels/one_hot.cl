// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (labels: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_aaeb6e3bc024f86cfd198f32(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n6,
    long n9
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v5 = v4 >= 0L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    if (!v8) { faults[0] = n9; faults[1] = v4; }
}

// Check 1, forward (labels: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_992ef00257852d4c76b187dd(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    long n10,
    __global long* restrict a0,
    int n19
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[v5];
    int v9 = v8 >= 0L;
    int v11 = v8 < n10;
    int v12 = v9 & v11;
    int v13 = (int)(uchar)v8;
    int v14 = v12 ? v13 : 0;
    int v15 = v7 - v14;
    int v16 = v15 == 0;
    int v17 = v16 ? 1 : 0;
    long v18 = (long)v17;
    int v20 = v5 * n19 + v7;
    a0[v20] = v18;
}
