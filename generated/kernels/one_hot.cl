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
__kernel __attribute__((vec_type_hint(float4))) void portable_2d9dcf0b69ca123a7223975d(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    long n10,
    __global long* restrict a0,
    int n20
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
    long v13 = v12 ? a1[v5] : (long)0;
    int v14 = (int)(uchar)v13;
    int v15 = v12 ? v14 : 0;
    int v16 = v7 - v15;
    int v17 = v16 == 0;
    int v18 = v17 ? 1 : 0;
    long v19 = (long)v18;
    int v21 = v5 * n20 + v7;
    a0[v21] = v19;
}
