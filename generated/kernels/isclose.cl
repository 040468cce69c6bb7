// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_87b1c656c889b77f4b64db2b(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    float s1,
    float s0,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    float v11 = a2[v7];
    int v12 = v10 == v11;
    float v13 = v10 - v11;
    int v14 = isinf(v13) != 0;
    int v15 = !v14;
    float v16 = fabs(v13);
    float v17 = fabs(v11);
    float v18 = s1 * v17 + s0;
    int v19 = v16 <= v18;
    int v20 = v15 & v19;
    int v21 = v12 | v20;
    int v22 = (int)(long)v21;
    uchar v23 = (uchar)v22;
    a0[v9] = v23;
}
