// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: int32, rank 2, b: int32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_5733e2332b7249a038371021(
    int n1,
    int n4,
    int n6,
    __global const int* restrict a1,
    int n8,
    __global const int* restrict a2,
    __global int* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    long v10 = (long)(a1[v9]);
    long v11 = (long)(a2[v7]);
    long v12 = v10 ^ v11;
    int v13 = (int)v12;
    a0[v9] = v13;
}
