// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_3de3fefa17c4237e7f179c87(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    int n9,
    __global float* restrict a0,
    int n12
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v10 = - v5 * n8 + v7 + n9;
    float v11 = a1[v10];
    int v13 = v5 * n12 + v7;
    a0[v13] = v11;
}
